#include <png.h>

#include "engine/core/error.h"
#include "engine/images/color_heights.h"

namespace skerry {
namespace {

class PngReader {
 public:
  explicit PngReader(EncodedFile& file) : file_(file) {
    png_ = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, const char* cause) {
          throw InputError(std::string("it is not a sound PNG: ") + cause);
        },
        [](png_structp, const char*) {});
    info_ = png_create_info_struct(png_);
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, [](png_structp png, png_bytep bytes, std::size_t count) {
      auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
      if (self.file_.read(self.offset_, {reinterpret_cast<char*>(bytes), count}) != count)
        png_error(png, "the file is cut short");
      self.offset_ += count;
    });
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  std::optional<std::string> textUnder(std::string_view keyword, std::size_t mostBytes) {
    png_set_chunk_malloc_max(png_, mostBytes);
    png_read_info(png_, info_);
    png_textp texts = nullptr;
    const int count = png_get_text(png_, info_, &texts, nullptr);
    for (const png_text& text : std::span(texts, count)) {
      if (text.key == keyword) return text.text;
    }
    return {};
  }

  // The numbers are heights, not light, so gamma and colour profiles are ignored.
  DecodedImage pixels(ImageValues values) {
    png_read_info(png_, info_);
    const int colorType = png_get_color_type(png_, info_);
    const int depth = colorType == PNG_COLOR_TYPE_PALETTE ? 8 : png_get_bit_depth(png_, info_);
    const bool mayBePacked = depth == 8 && (colorType & PNG_COLOR_MASK_COLOR) != 0;
    if (!mayBePacked && (values == ImageValues::Terrarium || values == ImageValues::Mapbox)) {
      throw InputError(R"(only 8-bit red, green and blue can have these "values")");
    }
    ColorHeights heights(values, (1 << depth) - 1);
    DecodedImage image(png_get_image_width(png_, info_), png_get_image_height(png_, info_),
                       heights.unit());
    png_set_expand_16(png_);
    png_set_swap(png_);
    png_read_update_info(png_, info_);

    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      readPass({0, 1}, {0, 1}, heights, image.pixels);
    } else {
      for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
        readPass({PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass)},
                 {PNG_PASS_START_ROW(pass), PNG_PASS_ROW_OFFSET(pass)}, heights, image.pixels);
      }
    }
    heights.report(image, mayBePacked);
    warnOfOblongPixels(png_get_pixel_aspect_ratio(png_, info_), 1, image.facts);
    return image;
  }

 private:
  struct Every {
    int first = 0;
    int step = 1;
  };

  void readPass(Every column, Every row, ColorHeights& heights, ImagePixels& pixels) {
    if (column.first >= pixels.width()) return;
    const std::size_t components = png_get_channels(png_, info_);
    std::vector<std::uint16_t> words(pixels.width() * components);
    for (int j = row.first; j < pixels.height(); j += row.step) {
      png_read_row(png_, reinterpret_cast<png_bytep>(words.data()), nullptr);
      const std::uint16_t* next = words.data();
      for (int i = column.first; i < pixels.width(); i += column.step, next += components) {
        pixels.set(i, j, heights.valueOf({next, components}));
      }
    }
  }

  EncodedFile& file_;
  std::uint64_t offset_ = 0;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
};

}  // namespace

DecodedImage decodePng(EncodedFile& file, ImageValues values) {
  return PngReader(file).pixels(values);
}

std::optional<std::string> decodePngText(EncodedFile& file, std::string_view keyword,
                                         std::size_t mostBytes) {
  return PngReader(file).textUnder(keyword, mostBytes);
}

}  // namespace skerry
