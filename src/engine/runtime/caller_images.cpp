#include "engine/runtime/caller_images.h"

#include <fmt/format.h>

#include <map>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/images/decoded_image.h"

namespace skerry {
namespace {

class CallerPixels final : public ImageSource {
 public:
  explicit CallerPixels(const skerry_options& options) : options_(options) {}

  std::shared_ptr<const Image> load(const std::string& path, const ImageOptions& wanted) override {
    const bool isRange = wanted.values == ImageValues::Range;
    const bool needsMetres = !isRange && !wanted.trustsFile();
    std::shared_ptr<const Image>& image =
        loaded_[{path, isRange, needsMetres, wanted.smoothsSteps}];
    if (image) return image;
    skerry_image given = {};
    if (options_.load_image(options_.user_data, path.c_str(), &given) != 0 ||
        given.values == nullptr) {
      throw InputError(fmt::format("load_image gave no pixels for {}", inQuotes(path)));
    }
    checkImageSize(given.width, given.height);
    const std::span values(given.values, static_cast<std::size_t>(given.width) * given.height);
    if (needsMetres && given.in_metres == 0) {
      throw InputError(fmt::format(
          R"(its "values" stand for metres, so load_image must decode {} and set in_metres)",
          inQuotes(path)));
    }
    const bool isMetres = given.in_metres != 0 && !isRange;
    return image = std::make_shared<Image>(given.width, given.height, values,
                                           isMetres ? ImageUnit::Metres : ImageUnit::Fraction,
                                           wanted.smoothsSteps);
  }

 private:
  const skerry_options& options_;
  std::map<std::tuple<std::string, bool, bool, bool>, std::shared_ptr<const Image>> loaded_;
};

#ifdef SKERRY_IMAGES
DecodedImage decodeCallerFile(const skerry_options& options, const std::string& path,
                              const ImageOptions& wanted) {
  const ImageKind kind = imageKindOf(path);
  if (kind == ImageKind::Unknown || kind == ImageKind::Jpeg || kind == ImageKind::Exr) {
    throw InputError(
        "the library decodes only .png, .tif, .r16, .r32 and .raw, so convert it to one of those");
  }
  checkImageValues(kind, wanted.values);
  const void* bytes = nullptr;
  std::size_t size = 0;
  if (options.read_file(options.user_data, path.c_str(), &bytes, &size) != 0)
    throw InputError("read_file could not give it");
  if (size == 0) throw InputError("it is empty");
  if (bytes == nullptr) throw InputError("read_file gave a null pointer");

  FileInMemory file({static_cast<const char*>(bytes), size});
  if (kind == ImageKind::Png) return decodePng(file, wanted.values);
  return kind == ImageKind::Tiff ? decodeTiff(file, wanted.values) : decodeRaw(file, kind, wanted);
}
#else
DecodedImage decodeCallerFile(const skerry_options&, const std::string&, const ImageOptions&) {
  throw InputError("this library was built without SKERRY_IMAGES, so it needs load_image");
}
#endif

class CallerFiles final : public ImageSource {
 public:
  explicit CallerFiles(const skerry_options& options) : options_(options) {}

  std::shared_ptr<const Image> load(const std::string& path, const ImageOptions& wanted) override {
    std::shared_ptr<const Image>& image = loaded_[{path, wanted}];
    if (image) return image;
    try {
      DecodedImage decoded = decodeCallerFile(options_, path, wanted);
      if (wanted.smoothsSteps) smoothPixelSteps(decoded.pixels);
      return image = std::make_shared<Image>(std::move(decoded.pixels));
    } catch (const InputError& error) {
      throw InputError(fmt::format("cannot read {}: {}", inQuotes(path), error.what()));
    }
  }

 private:
  const skerry_options& options_;
  std::map<std::pair<std::string, ImageOptions>, std::shared_ptr<const Image>> loaded_;
};

}  // namespace

std::unique_ptr<ImageSource> callerImages(const skerry_options& options) {
  if (options.load_image != nullptr) return std::make_unique<CallerPixels>(options);
  if (options.read_file != nullptr) return std::make_unique<CallerFiles>(options);
  return nullptr;
}

}  // namespace skerry
