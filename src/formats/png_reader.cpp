#include <png.h>

#include <cerrno>
#include <cmath>
#include <fstream>

#include "engine/core/error.h"
#include "engine/recipe/recipe_json.h"
#include "formats/image_reader.h"
#include "formats/image_writer.h"

namespace skerry {
namespace {

class PngReader {
 public:
  explicit PngReader(const std::filesystem::path& file) : stream_(file, std::ios::binary) {
    if (!stream_) throw InputError(std::generic_category().message(errno));
    png_ = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, const char* cause) {
          throw InputError(std::string("it is not a sound PNG: ") + cause);
        },
        [](png_structp, const char*) {});
    info_ = png_create_info_struct(png_);
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, &stream_, [](png_structp png, png_bytep bytes, std::size_t count) {
      auto& stream = *static_cast<std::ifstream*>(png_get_io_ptr(png));
      stream.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count));
      if (!stream) png_error(png, "the file is cut short");
    });
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  std::optional<std::string> recipe() {
    png_set_chunk_malloc_max(png_, maxRecipeBytes);
    png_read_info(png_, info_);
    png_textp texts = nullptr;
    const int count = png_get_text(png_, info_, &texts, nullptr);
    for (const png_text& text : std::span(texts, count)) {
      if (text.key == pngRecipeKeyword) return text.text;
    }
    return {};
  }

  // The numbers are heights, not light, so gamma and colour profiles are ignored.
  DecodedImage pixels() {
    png_read_info(png_, info_);
    DecodedImage image(png_get_image_width(png_, info_), png_get_image_height(png_, info_),
                       ImageUnit::Fraction);
    png_set_expand_16(png_);
    png_set_swap(png_);
    png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);

    const std::size_t components = png_get_channels(png_, info_);
    std::vector<std::uint16_t> words(image.values.size() * components);
    std::vector<png_bytep> rows(image.height);
    for (std::size_t j = 0; j < rows.size(); ++j) {
      rows[j] = reinterpret_cast<png_bytep>(&words[j * image.width * components]);
    }
    png_read_image(png_, rows.data());

    for (std::size_t i = 0; i < image.values.size(); ++i) {
      image.values[i] = fractionOf(std::span(words).subspan(i * components, components));
    }
    return image;
  }

 private:
  // The weights of BT.709 as whole numbers, which leave a grey exactly as it is.
  static float fractionOf(std::span<const std::uint16_t> pixel) {
    const bool hasAlpha = pixel.size() % 2 == 0;
    if (hasAlpha && pixel.back() == 0) return NAN;
    const double luma =
        pixel.size() < 3 ? pixel[0] : (2126 * pixel[0] + 7152 * pixel[1] + 722 * pixel[2]) / 1e4;
    return static_cast<float>(luma / 65535);
  }

  std::ifstream stream_;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
};

}  // namespace

DecodedImage readPng(const std::filesystem::path& file) {
  return PngReader(file).pixels();
}

std::optional<std::string> readPngRecipe(const std::filesystem::path& file) {
  return PngReader(file).recipe();
}

}  // namespace skerry
