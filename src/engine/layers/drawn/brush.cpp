#include "engine/core/error.h"
#include "engine/layers/drawn/canvas.h"
#include "engine/layers/drawn/coats.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/drawn/stroke_replay.h"

namespace skerry {
namespace {

class BrushPasses final : public DrawnPasses {
 public:
  BrushPasses(const DrawnArgs& args, BrushWork work)
      : DrawnPasses(args, work.hashWithin(work.strokes.bounds()), nullptr),
        work_(std::move(work)) {}

  std::uint64_t hashWithin(const Box& metres) const override {
    const std::uint64_t strokes = work_.hashWithin(metres);
    return strokes == 0 ? 0 : hashOf(strokes, args().seaLevel);
  }

  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override {
    if (!touches(samples.bounds())) return;
    const StrokeEffect effect = work_.effectOn(samples, detailMetres, cpu);
    SampleMarks marks(samples, 2);
    for (std::size_t i = 0; i < samples.count(); ++i) {
      marks.set(SampleMarks::Value, i, effect.gain[i]);
      marks.set(SampleMarks::Share, i, effect.loss[i]);
    }
    run(marks.pass(args()));
  }

 private:
  bool touches(const Box& metres) const override { return work_.touches(metres); }

  BrushWork work_;
};

std::shared_ptr<const PassSource> brushPasses(const LayerContext& layer, const Field& ground) {
  const auto& strokes = layer.settings().get<Strokes>("strokes");
  const Coordinate period = layer.world().period;
  const Vec2 span = strokes.bounds().high - strokes.bounds().low;
  constexpr double mostPeriods = 16;
  if (period != 0 && std::max(span.x, span.y) > mostPeriods * toMetres(period))
    refusePeriod("its strokes lie more than 16 periods apart");
  return std::make_shared<const BrushPasses>(
      drawnArgs(layer, kernels::drawn_ground::modeMix),
      BrushWork{strokes, layer.settings().text("kind") != "height", period,
                std::make_shared<const Program>(ground)});
}

std::vector<std::string> brushChannels(const Settings& settings) {
  if (settings.text("kind") == "height") return {};
  return {settings.text("kind") == "mask" ? selectionChannel(settings) : materialChannel(settings)};
}

void buildBrush(LayerContext& layer) {
  const Settings& settings = layer.settings();
  ChannelSet& channels = layer.channels();
  const auto& strokes = settings.get<Strokes>("strokes");
  if (strokes.size() == 0) {
    for (const std::string& name : brushChannels(settings)) channels.mute(name);
    return;
  }
  channels.placedWidths.emplace_back([strokes](const Box& box) {
    double narrowest = HUGE_VAL;
    for (const std::size_t index : strokes.within(box))
      narrowest = std::min(narrowest, strokes[index].radius);
    return narrowest;
  });
  const Wrap wrap{layer.world().period};
  const auto selected = [&](const Field& before) {
    return drawnSelection(before, brushPasses(layer, before), wrap);
  };
  if (settings.text("kind") == "height") {
    const Range before = layer.currentBounds();
    // In powers of two, so that few strokes change what later layers make of the bounds.
    double change = 1;
    while (change < strokes.totalElevation()) change *= 2;
    layer.write(drawnOver(layer, layer.output(), brushPasses(layer, layer.current()), wrap),
                {std::min(before.low, 0.0) - change, std::max(before.high, 0.0) + change});
  } else if (settings.text("kind") == "mask") {
    const std::string name = selectionChannel(settings);
    const Range before = channels.bounds(name);
    layer.write(name, selected(channels.field(name)),
                {std::min(before.low, 0.0), std::max(before.high, 1.0)});
  } else {
    if (settings.text("material").empty())
      throw InputError(R"("material" needs a name, such as "sand")");
    const Field before = sameCoatSoFar(layer);
    addCoat(layer, layer.masked(before, selected(before)));
    setClearing(layer, selected(clearingSoFar(channels)));
  }
}

Stage brushStage(const Settings& settings) {
  constexpr std::array stages{Stage::Sculpting, Stage::Mask, Stage::Paint};
  return stages[settings.choiceIndex("kind")];
}

}  // namespace

LayerType brushLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("kind", {"height", "mask", "material"},
                "Sculpt the ground; select it, in the channel selection unless output names "
                "another; or paint a material on it.")
          .basic()
          .inSubtitle(),
      P::strokes("strokes", "Each has a mode, a radius, a strength, an elevation and points.")
          .basic()
          .inSubtitle(),
  };
  ParameterTable paint = coatParameters("dirt");
  paint.push_back(clearsParameter(false));
  for (Parameter& key : paint) own.push_back(std::move(key).when("kind", {"material"}));
  return {.name = "brush",
          .summary = "Strokes that sculpt the ground, or paint a mask or a material.",
          .parameters = layerParameters("brush", "height", false, std::move(own)),
          .build = buildBrush,
          .footprint = {.drawing = Drawing::Strokes},
          .stage = brushStage,
          .writesWith = brushChannels,
          .whyEmpty = [](const Settings& settings) -> std::string {
            return settings.get<Strokes>("strokes").size() == 0 ? "it has no strokes" : "";
          }};
}

}  // namespace skerry
