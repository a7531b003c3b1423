#include "engine/layers/rivers/rivers.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/graph/bake_plan.h"
#include "engine/graph/region_passes.h"
#include "engine/layers/islands/island_frame.h"
#include "engine/layers/islands/island_set.h"
#include "engine/layers/layer_context.h"
#include "engine/layers/rivers/river_table.h"

namespace skerry {
namespace {

constexpr double mostIslandsUnderRivers = 1000;

// The bake samples the height over a whole island, and so bakes every earlier island under that.
void checkIslandsBeneath(const Program& height, const IslandLayout& drained, int resolution) {
  const double size = drained.sizeMetres;
  if (expectedRegions(height, {size, size}, size / resolution) <= mostIslandsUnderRivers) return;
  throw InputError(fmt::format(
      "draining one island would first bake over {} smaller ones that lie under it; move the "
      "layer of small islands after the rivers",
      mostIslandsUnderRivers));
}

// The last in the layer's own channel, or else the last of all. Null if there are none.
PlacedIslands* islandsToDrain(const LayerContext& layer) {
  std::vector<PlacedIslands>& all = layer.channels().islands;
  const auto own = std::find_if(all.rbegin(), all.rend(), [&](const PlacedIslands& placed) {
    return placed.channel == layer.output();
  });
  if (own != all.rend()) return &*own;
  return all.empty() ? nullptr : &all.back();
}

class RiverPasses final : public RegionPasses {
 public:
  /// What shapes a river's bed without changing its bake.
  struct Bed {
    float depthShare;
    float bankSlope;
  };

  RiverPasses(std::shared_ptr<const RegionLayout> layout, std::shared_ptr<const Program> height,
              const RiverOptions& options, Bed bed)
      : RegionPasses(std::move(layout),
                     hashOf(std::string_view("rivers"), options.hash(), height->hash()),
                     hashOf(bed.depthShare, bed.bankSlope)),
        height_(std::move(height)),
        options_(options),
        bed_(bed) {}

  std::vector<PassInput> inputs() const override { return {{height_, layout()->widestMetres()}}; }

 private:
  std::optional<int> gradeFor(const Region& region, double detailMetres) const override {
    if (2 * region.radius < bakedIslandPixels * detailMetres) return {};
    return exact;
  }

  double ownSeconds(const Region& region, int /*grade*/) const override {
    const double side = options_.cellsAcross(region);
    return side * side * (1.2e-7 + height_->secondsPerSample());
  }

  BakeCache::Pointer bake(const Region& region, int /*grade*/,
                          const CpuBackend& cpu) const override {
    return std::make_shared<RiverBake>(region, makeRiverNetwork(region, *height_, options_, cpu));
  }

  Pass passOf(const Region& /*region*/, const BakeCache::Pointer& made) const override {
    const auto& bake = static_cast<const RiverBake&>(*made);
    kernels::rivers::Args args = bake.args;
    args.depthShare = bed_.depthShare;
    args.bankSlope = bed_.bankSlope;
    return {packArgs(args), {made, &bake.table}};
  }

  std::shared_ptr<const Program> height_;
  RiverOptions options_;
  Bed bed_;
};

void buildRivers(LayerContext& layer) {
  ChannelSet& channels = layer.channels();
  PlacedIslands* islands = islandsToDrain(layer);
  if (islands == nullptr || (islands->drained && channels.isMuted("island_base"))) {
    // Its islands layer is muted, and so the rivers are too.
    for (const char* name : {"river", "inland"}) channels.mute(name);
    return;
  }
  if (std::exchange(islands->drained, true)) {
    throw InputError(
        "an earlier rivers layer has drained these islands; a second would breach its lakes");
  }

  const Settings& settings = layer.settings();
  const RiverOptions options = riverOptions(settings, layer.world().seaLevel);
  const Field height = layer.read("output");
  const auto program = std::make_shared<const Program>(height);
  const IslandLayout& layout = islands->set->layout;
  checkIslandsBeneath(*program, layout, options.resolution);
  const RiverPasses::Bed bed{uniformReal(2 * settings.number("depth")),
                             uniformReal(settings.number("bank_slope"))};
  const Field carved =
      makeField({.kernel = &kernels::rivers::kernel,
                 .inputs = {height, channels.field("water_level"), channels.field("river"),
                            channels.field("inland")},
                 .outputCount = 4,
                 .passes = std::make_shared<RiverPasses>(layout.regions(), program, options, bed),
                 .wrap = layout.wrap});
  layer.write(carved, layer.currentBounds());
  layer.write("water_level", carved.sibling(1), {options.seaLevel, layer.currentBounds().high});
  layer.write("river", carved.sibling(2), {0, 1});
  layer.write("inland", carved.sibling(3), {0, 1});
}

}  // namespace

RiverOptions riverOptions(const Settings& settings, double seaLevel) {
  return {.seaLevel = seaLevel,
          .resolution = settings.integer("resolution"),
          .catchmentSquareMetres = settings.number("catchment") * 1e6,
          .widthMetres = settings.number("width"),
          .meander = settings.number("meander"),
          .hasLakes = settings.flag("lakes"),
          .leastLakeSquareMetres = settings.number("lake_area") * 1e6,
          .leastLakeDepthMetres = settings.number("lake_depth")};
}

LayerType riversLayer() {
  using P = Parameter;
  const auto area = [](std::string name, double value, std::string help) {
    Parameter parameter = P::number(std::move(name), value, {1e-5, 1e5}, "km²", std::move(help));
    parameter.logarithmic = true;
    return parameter;
  };
  ParameterTable own{
      area("catchment", 0.15,
           "The land that must drain to a spot for a river to rise there. It is never less than 60 "
           "drainage cells.")
          .slider(0.03, 100),
      P::distance("width", 13, {0.1, 1000},
                  "The width of a river that drains 1 km². Four times the land makes it twice as "
                  "wide, up to three drainage cells.")
          .slider(1, 60),
      P::number("depth", 0.15, {0.01, 1}, "", "A river's depth as a share of its width."),
      P::number("bank_slope", 0.45, {0.1, 4}, "", "The rise over run of the banks that rivers cut.")
          .slider(0.1, 2),
      P::number("meander", 0.8, {0, 1}, "", "How much rivers wander over flat ground."),
      P::integer("resolution", 512, {128, 2048},
                 "Drainage cells across a full-size island. More follow finer valleys, but take "
                 "longer to bake."),
      P::boolean("lakes", true, "Fill large hollows. Rivers cut their way out of the rest.")
          .under("Lakes"),
      area("lake_area", 0.02, "The smallest lake.").slider(0.002, 50).under("Lakes"),
      P::number("lake_depth", 2, {0, 1e4}, "m", "The shallowest lake.")
          .slider(0, 50)
          .under("Lakes"),
  };
  return {.name = "rivers",
          .summary = "Rivers and lakes that drain each island to the sea.",
          .parameters = layerParameters("rivers", "height", false, std::move(own)),
          .build = buildRivers,
          .needs = "islands",
          .alsoWrites = {"water_level", "river", "inland"}};
}

}  // namespace skerry
