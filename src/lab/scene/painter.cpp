// The one file that uses Cairo.

#include "lab/scene/painter.h"

#include <cairo-ft.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <numbers>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "lab/scene/pixels.h"
#include "platform/atomic_file.h"
#include "typefaces/font_files.h"

namespace skerry {
namespace {

struct CairoRelease {
  void operator()(cairo_t* context) const { cairo_destroy(context); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
};
using CairoSurface = std::unique_ptr<cairo_surface_t, CairoRelease>;

void checkCairo(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Failure(fmt::format("cannot draw the picture: {}", cairo_status_to_string(status)));
}

// Cairo's caches hold on to these, so they last as long as the program. Each has its own FreeType
// library, so that two threads may use the two at once.
cairo_font_face_t* fontFace(bool bold) {
  const auto load = [](std::string_view bytes) {
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
      throw Failure("cannot load the built-in font");
    }
    return cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
  };
  static const std::array faces{load(fontFiles()[0].content), load(fontFiles()[1].content)};
  return faces[bold ? 1 : 0];
}

std::uint32_t* pixelRow(const CairoSurface& surface, int row) {
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()) +
                                          std::ptrdiff_t{row} *
                                              cairo_image_surface_get_stride(surface.get()));
}

CairoSurface imageSurface(int width, int height) {
  CairoSurface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  checkCairo(cairo_surface_status(surface.get()));
  return surface;
}

class MarkPainter {
 public:
  // Lines and dots are kept at least `thinnest` across, so that a thumbnail still shows them.
  MarkPainter(cairo_t* context, double thinnest) : context_(context), thinnest_(thinnest) {}

  void operator()(const Shape& shape) const {
    for (const Polyline& run : shape.runs) {
      cairo_new_sub_path(context_);
      for (const Vec2 point : run) cairo_line_to(context_, point.x, point.y);
      if (shape.closed) cairo_close_path(context_);
    }
    if (shape.fill) {
      use(*shape.fill);
      cairo_fill_preserve(context_);
    }
    if (shape.stroke) {
      use(*shape.stroke);
      cairo_set_line_width(context_, std::max(shape.width, thinnest_));
      cairo_stroke_preserve(context_);
    }
    cairo_new_path(context_);
  }

  void operator()(const Dots& dots) const {
    use(dots.paint);
    for (const Vec2 center : dots.centers) {
      cairo_arc(context_, center.x, center.y, std::max(dots.radius, thinnest_ / 2), 0,
                2 * std::numbers::pi);
      cairo_fill(context_);
    }
  }

  void operator()(const Label& label) const {
    constexpr double capitalShare = 0.73;
    use(label.paint);
    cairo_set_font_face(context_, fontFace(label.bold));
    cairo_set_font_size(context_, label.size);
    cairo_text_extents_t extents;
    cairo_text_extents(context_, label.text.c_str(), &extents);
    cairo_move_to(context_, label.at.x - extents.x_advance * label.alignment.x,
                  label.at.y + label.size * capitalShare * (1 - label.alignment.y));
    cairo_show_text(context_, label.text.c_str());
    cairo_new_path(context_);
  }

  void operator()(const Bitmap& bitmap) const {
    const Picture& picture = bitmap.picture;
    const CairoSurface surface = imageSurface(picture.width, picture.height);
    const std::uint8_t* from = picture.bytes.data();
    for (int row = 0; row < picture.height; ++row) {
      for (std::uint32_t& pixel : std::span(pixelRow(surface, row), picture.width)) {
        pixel = picture.components == 1 ? from[0] * 0x010101U
                                        : Color{from[0], from[1], from[2]}.packed();
        from += picture.components;
      }
    }
    cairo_surface_mark_dirty(surface.get());

    const Vec2 size = bitmap.box.high - bitmap.box.low;
    cairo_save(context_);
    cairo_translate(context_, bitmap.box.low.x, bitmap.box.low.y);
    cairo_scale(context_, size.x / picture.width, size.y / picture.height);
    cairo_set_source_surface(context_, surface.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(context_), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(context_),
                             bitmap.smooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_rectangle(context_, 0, 0, picture.width, picture.height);
    cairo_fill(context_);
    cairo_restore(context_);
  }

  void operator()(const Clip& clip) const {
    cairo_reset_clip(context_);
    if (!clip.box) return;
    const Vec2 size = clip.box->high - clip.box->low;
    cairo_rectangle(context_, clip.box->low.x, clip.box->low.y, size.x, size.y);
    cairo_clip(context_);
  }

  void use(const Paint& paint) const {
    cairo_set_source_rgba(context_, paint.color.red / 255.0, paint.color.green / 255.0,
                          paint.color.blue / 255.0, paint.opacity);
  }

 private:
  cairo_t* context_;
  double thinnest_;
};

void paintOnto(const CairoSurface& surface, const Scene& scene, Vec2 origin, double scale) {
  const std::unique_ptr<cairo_t, CairoRelease> context(cairo_create(surface.get()));
  const MarkPainter painter(context.get(), 0.5 / scale);
  painter.use(paints::backdrop);
  cairo_paint(context.get());
  cairo_translate(context.get(), origin.x, origin.y);
  cairo_scale(context.get(), scale, scale);
  cairo_set_line_cap(context.get(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(context.get(), CAIRO_LINE_JOIN_ROUND);
  for (const Mark& mark : scene.marks) std::visit(painter, mark);
  checkCairo(cairo_status(context.get()));
  cairo_surface_flush(surface.get());
}

}  // namespace

Framing fitted(const Scene& scene, int width, int height) {
  const double scale = std::min(width / scene.size.x, height / scene.size.y);
  const Vec2 pixels{static_cast<double>(width), static_cast<double>(height)};
  return {width, height, (pixels - scene.size * scale) / 2, scale};
}

Picture paintScene(const Scene& scene, const Framing& framing) {
  const CairoSurface surface = imageSurface(framing.width, framing.height);
  paintOnto(surface, scene, framing.origin, framing.scale);
  const std::uint32_t* pixels = nullptr;
  return pictureOf(framing.width, framing.height, [&](int column, int row) {
    if (column == 0) pixels = pixelRow(surface, row);
    return Color::fromPacked(pixels[column]);
  });
}

std::string sceneAsSvg(const Scene& scene) {
  std::string text;
  const auto append = [](void* target, const unsigned char* bytes, unsigned count) {
    static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
  };
  const CairoSurface surface(
      cairo_svg_surface_create_for_stream(append, &text, scene.size.x, scene.size.y));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
  paintOnto(surface, scene, {}, 1);
  cairo_surface_finish(surface.get());
  checkCairo(cairo_surface_status(surface.get()));
  return text;
}

Framing savedFraming(const Scene& scene, int widthPixels) {
  const int width = widthPixels > 0 ? widthPixels : static_cast<int>(2 * scene.size.x);
  return fitted(scene, width, static_cast<int>(std::ceil(width * scene.size.y / scene.size.x)));
}

void saveScene(const Scene& scene, const std::filesystem::path& file, int widthPixels) {
  checkPictureName(file, {".svg"});
  if (lowerCase(file.extension().string()) == ".svg") return saveFile(file, sceneAsSvg(scene));
  savePicture(paintScene(scene, savedFraming(scene, widthPixels)), file);
}

}  // namespace skerry
