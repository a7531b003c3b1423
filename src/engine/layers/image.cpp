#include "engine/layers/image.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/graph/pass_source.h"
#include "engine/kernel/uniforms.h"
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

Box imageBox(const Settings& settings, const Image& image) {
  const double extent = settings.number("extent");
  const double aspect = static_cast<double>(image.height() - 1) / (image.width() - 1);
  const Vec2 half = Vec2{extent, extent * aspect} / 2;
  if (half.y > worldLimitMetres) {
    throw InputError(
        fmt::format("with an \"extent\" of {} m the image is taller than the world", extent));
  }
  return {settings.get<Vec2>("center") - half, settings.get<Vec2>("center") + half};
}

void adoptExportedImage(Settings& settings, const ExportedGround& ground) {
  settings.set("center", ground.center);
  settings.setClamped("extent", ground.extentMetres);
  if (settings.text("output") != "height") return;
  settings.set("low", ground.heights.low);
  settings.set("high", ground.heights.high);
}

void buildImage(LayerContext& layer) {
  const Settings& settings = layer.settings();
  if (settings.text("path").empty()) return layer.channels().mute(layer.output());
  const Image& image = layer.loadImage(settings.text("path"), settings.integer("raw_width"));

  placeImage(layer, image, {settings.number("low"), settings.number("high")},
             settings.number("feather"));
  const double span = std::abs(settings.number("high") - settings.number("low"));
  layer.channels().lands.push_back({.channel = layer.output(),
                                    .image = layer.channels().images.back(),
                                    .box = imageBox(settings, image),
                                    .metresPerValue = image.unit() == ImageUnit::Metres ? 1 : span,
                                    .isFeathered = settings.number("feather") > 0});
}

}  // namespace

void placeImage(LayerContext& layer, const Image& image, Range values, double feather) {
  const Settings& settings = layer.settings();
  const double step = settings.number("extent") / (image.width() - 1);
  if (step < leastPixelMetres) {
    throw InputError(fmt::format("\"extent\" must be at least {:g} m for an image {} pixels wide",
                                 leastPixelMetres * (image.width() - 1), image.width()));
  }
  const Box box = imageBox(settings, image);
  const bool isFraction = image.unit() == ImageUnit::Fraction;
  const Range kept = isFraction ? Range{0, 1} : withOvershoot(image.range());
  const double offset = isFraction ? values.low : 0;
  const double scale = isFraction ? values.high - offset : 1;
  const kernels::image::Args args{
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

  const Box reach = {box.low - Vec2{1, 1}, box.high + Vec2{1, 1}};
  const Field value = makeField({.kernel = &kernels::image::kernel,
                                 .inputs = {constantField(0), constantField(0)},
                                 .outputCount = 2,
                                 .passes = std::make_shared<ImagePass>(args, image, reach),
                                 .wrap = layer.wrapAround(box)});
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
  ParameterTable own{
      Parameter::path("path",
                      "A PNG, r16, r32, TIFF or EXR file, relative to the recipe. Without one the "
                      "layer does nothing.")
          .basic("File")
          .inSubtitle(),
      Parameter::point("center", {}, "Where the middle of the image lies.").basic(),
      Parameter::distance("extent", 8192, {leastPixelMetres, 2e9},
                          "From the centre of the first column to that of the last.")
          .slider(64, 262144)
          .basic("Width")
          .inSubtitle("{} wide"),
      Parameter::number("low", 0, valueRange, "m",
                        "The value of black in PNG and r16. Other formats hold metres.")
          .slider(-1000, 1000)
          .basic("Height of black"),
      Parameter::number("high", 1000, valueRange, "m", "The value of white in PNG and r16.")
          .slider(0, 9000)
          .basic("Height of white"),
      Parameter::number("feather", 0, {0, 1e9}, "m",
                        "How far in from its edges the image fades into what lies under it.")
          .slider(0, 2000),
      Parameter::integer("raw_width", 0, {0, 1e6},
                         "The pixels in a row of an r16 or r32 file; 0 if it is square.")
          .slider(0, 8193)
          .zeroIs("Square"),
  };
  return {.name = "image",
          .summary = "A heightmap or mask from a file, placed in the world.",
          .parameters = layerParameters("image", "height", true, std::move(own)),
          .build = buildImage,
          .footprint = imageFootprint(),
          .adoptExport = adoptExportedImage};
}

}  // namespace skerry
