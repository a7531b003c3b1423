#include "engine/images/tiff_file.h"

#include <array>
#include <cstdio>

namespace skerry {
namespace {

[[gnu::format(printf, 4, 0)]] int keepTiffError(TIFF*, void* destination, const char*,
                                                const char* format, va_list arguments) {
  std::string& error = *static_cast<std::string*>(destination);
  if (!error.empty()) return 1;
  std::array<char, 256> text = {};
  std::vsnprintf(text.data(), text.size(), format, arguments);
  error = text.data();
  return 1;
}

// Warnings are about tags that libtiff does not know, as in every GeoTIFF.
int dropTiffWarning(TIFF*, void*, const char*, const char*, va_list) {
  return 1;
}

}  // namespace

TiffFile::TiffFile(EncodedFile& file) : file_(&file) {
  const auto read = [](thandle_t handle, void* bytes, tmsize_t wanted) {
    auto& self = *static_cast<TiffFile*>(handle);
    const std::span room(static_cast<char*>(bytes), static_cast<std::size_t>(wanted));
    const std::size_t count = self.file_->read(self.offset_, room);
    self.offset_ += count;
    return static_cast<tmsize_t>(count);
  };
  const auto seek = [](thandle_t handle, toff_t offset, int whence) -> toff_t {
    auto& self = *static_cast<TiffFile*>(handle);
    if (whence == SEEK_SET) self.offset_ = 0;
    if (whence == SEEK_END) self.offset_ = self.file_->size();
    return self.offset_ += offset;
  };
  const auto size = [](thandle_t handle) -> toff_t {
    return static_cast<TiffFile*>(handle)->file_->size();
  };
  const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; };
  const auto close = [](thandle_t) { return 0; };
  openWith([&](TIFFOpenOptions* options) {
    return TIFFClientOpenExt("image", "rm", this, read, write, seek, close, size, nullptr, nullptr,
                             options);
  });
}

void TiffFile::openWith(const std::function<TIFF*(TIFFOpenOptions*)>& open) {
  TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
  TIFFOpenOptionsSetErrorHandlerExtR(options, keepTiffError, &error_);
  TIFFOpenOptionsSetWarningHandlerExtR(options, dropTiffWarning, nullptr);
  handle_ = open(options);
  TIFFOpenOptionsFree(options);
}

TiffFile::~TiffFile() {
  if (handle_ != nullptr) TIFFClose(handle_);
}

}  // namespace skerry
