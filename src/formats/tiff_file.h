#pragma once

#include <tiffio.h>

#include <filesystem>
#include <string>

namespace skerry {

/// An open libtiff handle that keeps its messages instead of printing them.
class TiffFile {
 public:
  /// `mode` is TIFFOpen's. On failure get() is null.
  TiffFile(const std::filesystem::path& path, const char* mode);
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
  std::string error_;
  TIFF* handle_ = nullptr;
};

}  // namespace skerry
