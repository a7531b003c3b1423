#include "formats/tiff_file.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace skerry {
namespace {

[[gnu::format(printf, 4, 0)]] int keepTiffError(TIFF*, void* destination, const char*,
                                                const char* format, va_list arguments) {
  std::string& error = *static_cast<std::string*>(destination);
  if (!error.empty()) return 1;
  // libtiff words these as "Write error at scanline N".
  if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG) {
    error = std::generic_category().message(errno);
  } else {
    std::array<char, 256> text = {};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    error = text.data();
  }
  return 1;
}

// Warnings are about tags that libtiff does not know, as in every GeoTIFF.
int dropTiffWarning(TIFF*, void*, const char*, const char*, va_list) {
  return 1;
}

}  // namespace

TiffFile::TiffFile(const std::filesystem::path& path, const char* mode) {
  TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
  TIFFOpenOptionsSetErrorHandlerExtR(options, keepTiffError, &error_);
  TIFFOpenOptionsSetWarningHandlerExtR(options, dropTiffWarning, nullptr);
  errno = 0;
  handle_ = TIFFOpenExt(path.c_str(), mode, options);
  TIFFOpenOptionsFree(options);
}

TiffFile::~TiffFile() {
  if (handle_ != nullptr) TIFFClose(handle_);
}

}  // namespace skerry
