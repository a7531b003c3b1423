#pragma once

#include <tiffio.h>

#include <functional>
#include <string>

#include "engine/images/encoded_file.h"

namespace skerry {

/// An open libtiff handle that keeps its messages instead of printing them.
class TiffFile {
 public:
  /// For reading. The file must outlive it. On failure get() is null.
  explicit TiffFile(EncodedFile& file);
  /// For a handle that `open` makes, with the options that it is given.
  explicit TiffFile(const std::function<TIFF*(TIFFOpenOptions*)>& open) { openWith(open); }
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;
  ~TiffFile();

  TIFF* get() const { return handle_; }
  /// Of the current image, or else its default, or else 0. T must be the type that libtiff gives.
  template <typename T>
  T tag(ttag_t id) const {
    T value = 0;
    TIFFGetFieldDefaulted(handle_, id, &value);
    return value;
  }
  /// The first thing that went wrong.
  const std::string& error() const { return error_; }

 private:
  void openWith(const std::function<TIFF*(TIFFOpenOptions*)>& open);

  EncodedFile* file_ = nullptr;
  std::uint64_t offset_ = 0;
  std::string error_;
  TIFF* handle_ = nullptr;
};

}  // namespace skerry
