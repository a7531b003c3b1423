#include "engine/layers/image.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/graph/pass_source.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/image_warnings.h"
#include "engine/layers/layer_context.h"
#include "engine/layers/place_image.h"
#include "kernels/image.h"

namespace skerry {
namespace {

constexpr double leastPixelMetres = 0.001;

// A pass, rather than a plain node, skips the samples outside the image, and spares every new plan
// from hashing its pixels again.
class ImagePass final : public PassSource {
 public:
  ImagePass(const kernels::image::Args& args, const Image& image, const Box& reach)
      : pass_{packArgs(args), image.table(), reach},
        hash_(Hash().add(pass_.args).add(image.hash()).value()) {}

  std::uint64_t hash() const override { return hash_; }
  void forEachPass(const Samples&, double, const CpuBackend&,
                   const std::function<void(const Pass&)>& run) const override {
    run(pass_);
  }

 private:
  Pass pass_;
  std::uint64_t hash_;
};

// One unit of slack takes in a sample on the edge that was rounded the other way.
kernels::image::Axis imageAxis(double low, double high, double origin) {
  return {uniformWide(toCoordinate(low) - 1), uniformWide(toCoordinate(high) + 1),
          uniformWide(toCoordinate(origin))};
}

// In 2^-32 pixels: what rounding the origin, a position and the rate can add up to, with the slack.
std::uint32_t snapFraction(double stepMetres, double longestSideMetres) {
  const double fromPositions = 2.5 / unitsPerMetre / stepMetres * 0x1p32;
  const double fromRate = longestSideMetres * unitsPerMetre * 0x1p-32;
  return static_cast<std::uint32_t>(fromPositions + fromRate) + 4;
}

// A bicubic's negative weights add up to 9/32 at most.
Range withOvershoot(Range range) {
  const double overshoot = (range.high - range.low) * 9 / 32;
  return {range.low - overshoot, range.high + overshoot};
}

struct ImageFrame {
  kernels::image::Turn turn = {};
  /// In the frame that `turn` leads to.
  Box own;
  /// Around it, in the world.
  Box bounds;
};

ImageFrame imageFrame(const Settings& settings, const Image& image, const ImageTurn& turn) {
  const double extent = settings.number("extent");
  const double aspect = static_cast<double>(image.height() - 1) / (image.width() - 1);
  const Vec2 half = Vec2{extent, extent * aspect} / 2;
  if (half.y > worldLimitMetres) {
    throw InputError(
        fmt::format("with an \"extent\" of {} m the image is taller than the world", extent));
  }
  const Vec2 center = settings.get<Vec2>("center");
  const Box upright{center - half, center + half};
  if (turn == ImageTurn{}) return {.own = upright, .bounds = upright};

  // Rounded as the kernel has them, which makes quarter turns exact.
  const Vec2 exactly = exact::direction(-turn.degrees / 360);
  const Vec2 along = Vec2{std::round(exactly.x * 0x1p32), std::round(exactly.y * 0x1p32)} / 0x1p32;
  const Vec2 right = along * (turn.mirror == "east_west" ? -1.0 : 1.0);
  const Vec2 up = leftOf(along) * (turn.mirror == "north_south" ? -1.0 : 1.0);
  const auto fixed = [](double share) {
    return uniformWide(static_cast<std::int64_t>(share * 0x1p32));
  };
  const Vec2 reach{std::abs(right.x) * half.x + std::abs(up.x) * half.y,
                   std::abs(right.y) * half.x + std::abs(up.y) * half.y};
  return {.turn = {1, uniformWide(toCoordinate(center.x)), uniformWide(toCoordinate(center.y)),
                   fixed(right.x), fixed(right.y), fixed(up.x), fixed(up.y)},
          .own = {Vec2{} - half, half},
          .bounds = {center - reach, center + reach}};
}

void adoptExportedImage(Settings& settings, const ExportedGround& ground) {
  settings.set("center", ground.center);
  settings.setClamped("extent", ground.extentMetres);
  settings.set("mirror", ground.turn.mirror);
  settings.set("rotation", ground.turn.degrees);
  settings.setClamped("raw_width", ground.columns);
  if (settings.text("output") != "height" || !ground.heights) return;
  settings.setClamped("low", ground.heights->low);
  settings.setClamped("high", ground.heights->high);
}

void buildImage(LayerContext& layer) {
  const Settings& settings = layer.settings();
  if (settings.text("path").empty()) return layer.channels().mute(layer.output());
  const Image& image = layer.loadImage(settings.text("path"), imageOptionsOf(settings));
  const ImageTurn turn{settings.text("mirror"), settings.number("rotation")};
  const Box box = imageFrame(settings, image, turn).bounds;

  warnOfMisreading(layer, image, box);
  placeImage(layer, image, {settings.number("low"), settings.number("high")},
             settings.number("feather"), turn);
  const double span = std::abs(settings.number("high") - settings.number("low"));
  layer.channels().lands.push_back({.channel = layer.output(),
                                    .image = layer.channels().images.back(),
                                    .box = box,
                                    .metresPerValue = image.unit() == ImageUnit::Metres ? 1 : span,
                                    .isFeathered = settings.number("feather") > 0});
}

}  // namespace

ImageOptions imageOptionsOf(const Settings& imageLayer) {
  return {.values = static_cast<ImageValues>(imageLayer.choiceIndex("values")),
          .smoothsSteps = imageLayer.flag("smooth_steps"),
          .rawType = static_cast<RawType>(imageLayer.choiceIndex("raw_type")),
          .isBigEndian = imageLayer.text("raw_byte_order") == "big",
          .rawWidth = imageLayer.integer("raw_width")};
}

void placeImage(LayerContext& layer, const Image& image, Range values, double feather,
                const ImageTurn& turn) {
  const Settings& settings = layer.settings();
  const double step = settings.number("extent") / (image.width() - 1);
  if (step < leastPixelMetres) {
    throw InputError(fmt::format("\"extent\" must be at least {:g} m for an image {} pixels wide",
                                 leastPixelMetres * (image.width() - 1), image.width()));
  }
  const ImageFrame frame = imageFrame(settings, image, turn);
  const Box& box = frame.own;
  // Turned, or with its edges drawn out or repeated, it may be anywhere.
  layer.notePlaced(2 * step);
  const bool isFraction = image.unit() == ImageUnit::Fraction;
  const Range kept = isFraction ? Range{0, 1} : withOvershoot(image.range());
  const double offset = isFraction ? values.low : 0;
  const double scale = isFraction ? values.high - offset : 1;
  const kernels::image::Args args{
      .turn = frame.turn,
      .x = imageAxis(box.low.x, box.high.x, box.low.x),
      .y = imageAxis(box.low.y, box.high.y, box.high.y),
      .rate = latticeRate(step),
      .snap = snapFraction(step, step * std::max(image.width(), image.height())),
      .stride = image.stride(),
      .voidBitsStart = image.voidBitsStart(),
      .lowest = uniformReal(kept.low),
      .highest = uniformReal(kept.high),
      .scale = uniformReal(scale),
      .offset = uniformReal(offset),
      .inverseFeather = feather > 0 ? uniformReal(1 / std::max(feather, leastPixelMetres)) : 0,
  };

  const Box reach = grown(frame.bounds, 1);
  const Field value = makeField({.kernel = &kernels::image::kernel,
                                 .inputs = {constantField(0), constantField(0)},
                                 .outputCount = 2,
                                 .passes = std::make_shared<ImagePass>(args, image, reach),
                                 .wrap = layer.wrapAround(frame.bounds)});
  const auto [least, most] = std::minmax({offset + scale * kept.low, offset + scale * kept.high});
  layer.limitTo(value.sibling(1));
  const Landform& pixels = image.landform();
  const auto [valley, summit] =
      std::minmax({offset + scale * pixels.heights.low, offset + scale * pixels.heights.high});
  layer.blend(value, {least, most}, Landform{pixels.featureMetres * step, {valley, summit}});
}

Footprint imageFootprint() {
  return {.places = {"center"}, .side = "extent", .fitTo = [](Settings& settings, double radius) {
            settings.setClamped("extent", 5 * radius);
          }};
}

LayerType imageLayer() {
  const std::vector<std::string> ranged{"auto", "range", "original"};
  ParameterTable own{
      Parameter::path("path",
                      "A PNG, JPEG, TIFF, EXR or raw file, relative to the recipe. Without one the "
                      "layer does nothing.")
          .basic("File")
          .inSubtitle(),
      Parameter::point("center", {}, "Where the middle of the image lies.").basic(),
      Parameter::distance("extent", 8192, {leastPixelMetres, 2e9},
                          "From the centre of the first column to that of the last.")
          .slider(64, 262144)
          .basic("Width")
          .inSubtitle("{} wide"),
      Parameter::choice("values", {"auto", "metres", "range", "terrarium", "mapbox", "original"},
                        "What the pixels hold: metres, a range from low to high, or heights packed "
                        "into colours. Auto goes by the file. Original is auto without a TIFF's "
                        "scale, unit and mask, and may take an EXR's alpha.")
          .basic("Pixels hold"),
      Parameter::number("low", 0, valueRange, "m",
                        "The value of black, unless the file holds metres.")
          .slider(-1000, 1000)
          .basic("Height of black")
          .when("values", ranged),
      Parameter::number("high", 1000, valueRange, "m",
                        "The value of white, unless the file holds metres.")
          .slider(0, 9000)
          .basic("Height of white")
          .when("values", ranged),
      Parameter::boolean(
          "smooth_steps", false,
          "Turns the stairs of an 8-bit image, or of whole metres, back into slopes."),
      Parameter::number("rotation", 0, {-360, 360}, "degrees",
                        "The way that its top faces, clockwise from north."),
      Parameter::choice(
          "mirror", {"none", "east_west", "north_south"},
          "Which sides swap, before any rotation. Unity's raw files need north_south."),
      Parameter::number("feather", 0, {0, 1e9}, "m",
                        "How far in from its edges the image fades into what lies under it.")
          .slider(0, 2000),
      Parameter::integer("raw_width", 0, {0, 1e6},
                         "The pixels in a row of a raw file; 0 if it is square.")
          .slider(0, 8193)
          .zeroIs("Square"),
      Parameter::choice(
          "raw_type", {"auto", "uint8", "uint16", "int16", "float32"},
          "The samples of a raw file. Auto is float32 in .r32, and otherwise uint16."),
      Parameter::choice("raw_byte_order", {"little", "big"},
                        "That of a raw file. Some programs call these Windows and Mac."),
  };
  return {.name = "image",
          .summary = "A heightmap or mask from a file, placed in the world.",
          .parameters = layerParameters("image", "height", true, std::move(own)),
          .build = buildImage,
          .footprint = imageFootprint(),
          .adoptExport = adoptExportedImage};
}

}  // namespace skerry
