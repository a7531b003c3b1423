#include "engine/layers/rivers/rivers.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/graph/bake_plan.h"
#include "engine/graph/region_passes.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/fractal.h"
#include "engine/layers/islands/island_frame.h"
#include "engine/layers/layer_context.h"
#include "engine/layers/rivers/drained_land.h"
#include "engine/layers/rivers/river_features.h"
#include "engine/layers/rivers/river_table.h"
#include "engine/layers/watersheds/river_tiles.h"
#include "kernels/rivers.h"

namespace skerry {
namespace {

constexpr double mostIslandsUnderRivers = 1000;

// The bake samples the height over a whole island, and so bakes every earlier island under that.
void checkIslandsBeneath(const Program& height, double size, int resolution) {
  if (expectedRegions(height, {size, size}, size / resolution) <= mostIslandsUnderRivers) return;
  throw InputError(
      fmt::format("draining this land would first bake over {} islands, the smaller ones that lie "
                  "under it; move the layer of small islands after the rivers",
                  mostIslandsUnderRivers));
}

// Keeps the network's shape as well, for those who export it.
struct BoundedRivers final : RiverBake {
  BoundedRivers(const Region& region, RiverNetwork network, std::optional<Box> limit)
      : RiverBake(region, network, limit), nodes(std::move(network.nodes)) {
    const SquareGrid<int>& pools = network.lakes.pools;
    const double inset = (0.5 - network.apronCells) * network.cellMetres;
    lakes = lakeSitesOf({region.box().low + Vec2{inset, inset}, network.cellMetres, pools.side,
                         pools.side * pools.side, [&](int cell) { return pools[cell]; }},
                        network.lakes.levels);
  }
  std::size_t bytes() const override {
    return RiverBake::bytes() + nodes.size() * sizeof(RiverNode);
  }

  std::vector<RiverNode> nodes;
  std::vector<LakeSite> lakes;
};

class RiverPasses final : public RegionPasses {
 public:
  RiverPasses(const DrainedLand& land, std::shared_ptr<const Program> height,
              const RiverOptions& options, RiverBed bed)
      : RegionPasses(land.regions, hashOfRivers(land, options, height->hash()), bed.hash()),
        land_(land),
        height_(std::move(height)),
        options_(options),
        bed_(bed) {}

  std::vector<PassInput> inputs() const override { return {{height_, layout()->widestMetres()}}; }
  bool variesByPlace() const override { return height_->variesByPlace(); }

  void addFeatures(const std::string& layerId, const FeatureQuery& query, const CpuBackend& cpu,
                   Features& features) const {
    for (const Region& region : layout()->within(query.metres, 0)) {
      const auto made = std::static_pointer_cast<const BoundedRivers>(obtain(region, exact, cpu));
      addRiverCourses(made->nodes, region.box().low, layerId, query, features);
      addLakeSites(made->lakes, layerId, query.metres, features);
    }
  }

 private:
  static std::uint64_t hashOfRivers(const DrainedLand& land, const RiverOptions& options,
                                    std::uint64_t height) {
    return hashOf(std::string_view("rivers"), options.hash(), height, land.hash());
  }

  // The map of an image reaches a little past its region.
  std::uint64_t bakeHashWithin(const Box& metres) const override {
    if (!variesByPlace()) return bakeHash();
    return hashOfRivers(land_, options_,
                        height_->hashWithin(grown(metres, layout()->widestMetres() / 8)));
  }

  std::optional<int> gradeFor(const Region& region, double detailMetres) const override {
    if (2 * region.radius < bakedIslandPixels * detailMetres) return {};
    return exact;
  }

  double ownSeconds(const Region& region, int /*grade*/) const override {
    const double side = options_.cellsAcross(region);
    return side * side * ((options_.isComplete ? 2.4e-7 : 1.2e-7) + height_->secondsPerSample());
  }

  BakeCache::Pointer bake(const Region& region, int /*grade*/,
                          const CpuBackend& cpu) const override {
    return std::make_shared<BoundedRivers>(
        region, makeRiverNetwork(region, *height_, options_, cpu, land_.map()), land_.limit);
  }

  Pass passOf(const Region& /*region*/, const BakeCache::Pointer& made) const override {
    return RiverBake::passOf(made, bed_);
  }

  DrainedLand land_;
  std::shared_ptr<const Program> height_;
  RiverOptions options_;
  RiverBed bed_;
};

void takeOnce(bool& isDrained, std::string_view land) {
  if (!std::exchange(isDrained, true)) return;
  throw InputError(
      fmt::format("an earlier rivers layer has drained {}; a second would breach its lakes", land));
}

// Empty if the layer that it would drain is muted.
std::optional<Field> boundedRivers(LayerContext& layer, RiverOptions options, const RiverBed& bed,
                                   std::vector<Field> inputs) {
  ChannelSet& channels = layer.channels();
  const bool hasMutedIslands = channels.isMuted("island_base");
  const bool followsIslands =
      hasMutedIslands || std::any_of(channels.lands.begin(), channels.lands.end(),
                                     [](const PlacedLand& land) { return land.islands; });
  options.isComplete = options.isComplete || !followsIslands;

  PlacedLand* placed = landToDrain(channels.lands, layer.output(), options.isComplete);
  if (placed == nullptr ||
      (placed->drained &&
       (hasMutedIslands || (placed->image && channels.isMuted(layer.output()))))) {
    return {};
  }
  takeOnce(placed->drained, placed->islands ? "these islands" : "this image");

  const auto program = std::make_shared<const Program>(inputs[0]);
  const DrainedLand land = drainedLand(*placed, options, layer);
  checkIslandsBeneath(*program, land.regions->widestMetres(), options.resolution);
  const auto passes = std::make_shared<const RiverPasses>(land, program, options, bed);
  channels.features.push_back(
      {std::bind_front(&RiverPasses::addFeatures, passes, layer.settings().text("id")), land.wrap,
       widestRiverCells * land.regions->widestMetres() / options.resolution});
  return makeField(
      {.kernel = options.isComplete ? &kernels::river_beds::kernel : &kernels::rivers::kernel,
       .inputs = std::move(inputs),
       .outputCount = 4,
       .passes = passes,
       .wrap = land.wrap});
}

Field barNoise(const LayerContext& layer) {
  double wavelength = 3.5 * layer.settings().number("width");
  while (!fitsPeriod(layer.world().period, wavelength)) wavelength *= 2;
  return fractalField({.basis = Basis::Perlin,
                       .variant = 1,
                       .wavelengthMetres = wavelength,
                       .amplitude = 0.7,
                       .octaves = 5,
                       .gain = 0.5,
                       .seed = layer.seed("bars"),
                       .period = layer.world().period});
}

std::optional<Field> riversField(LayerContext& layer) {
  ChannelSet& channels = layer.channels();
  const Settings& settings = layer.settings();
  const RiverOptions options = riverOptions(settings, layer.world().seaLevel);
  const RiverBed bed{settings.number("depth"), settings.number("bank_slope"),
                     settings.number("bars")};
  std::vector<Field> inputs{layer.read("output"), channels.field("water_level"),
                            channels.field("river"), channels.field("inland")};
  if (bed.bars > 0) inputs.push_back(barNoise(layer));
  if (!channels.watersheds ||
      (channels.watersheds->channel != layer.output() && !channels.lands.empty())) {
    return boundedRivers(layer, options, bed, inputs);
  }
  ErodedLand& land = *channels.watersheds;
  takeOnce(land.drained, "these watersheds");
  const ShedRiverSource source{land.landscape, std::make_shared<const Program>(land.eroded),
                               std::make_shared<const Program>(inputs[0]), options};
  const auto isEroded = [&](const Step& step) { return step.node->hash == land.eroded.node->hash; };
  if (land.channel != layer.output() && std::ranges::none_of(source.height->steps(), isEroded)) {
    throw InputError(
        fmt::format(R"(the watersheds are in the channel "{}", which "{}" is not made from)",
                    land.channel, layer.output()));
  }
  checkQuickToBake(land.landscape->lattice, *source.height, source.eroded.get());
  channels.features.push_back(shedRiverFeatures(source, settings.text("id")));
  return shedRivers(source, bed, inputs, layer.world().period);
}

void buildRivers(LayerContext& layer) {
  const std::optional<Field> rivers = riversField(layer);
  if (!rivers) {
    for (const char* name : {"river", "inland"}) layer.channels().mute(name);
    return;
  }
  const Field& carved = *rivers;
  layer.write(carved, layer.currentBounds());
  layer.write("water_level", carved.sibling(1),
              {layer.world().seaLevel, layer.currentBounds().high});
  layer.write("river", carved.sibling(2), {0, 1});
  layer.write("inland", carved.sibling(3), {0, 1});
}

}  // namespace

RiverOptions riverOptions(const Settings& settings, double seaLevel) {
  return {.isComplete = settings.text("drainage") == "complete",
          .seaLevel = seaLevel,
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
      P::choice("drainage", {"complete", "original"},
                "complete also drains images and islands with no sea around them, and takes "
                "every river to open water. original keeps the rivers of format 1, and counts "
                "only after an islands layer."),
      area("catchment", 0.15,
           "The land that must drain to a spot for a river to rise there. It is never less than 60 "
           "drainage cells, 200 on an image, or 16 after watersheds.")
          .slider(0.03, 100)
          .basic("Land per spring"),
      P::distance("width", 13, {0.1, 1000},
                  "The width of a river that drains 1 km². Four times the land makes it twice as "
                  "wide, up to three drainage cells, or one on an image.")
          .slider(1, 60)
          .basic("Width")
          .inSubtitle("{} wide"),
      P::number("depth", 0.15, {0.01, 1}, "", "A river's depth as a share of its width."),
      P::number("bank_slope", 0.45, {0.1, 4}, "", "The rise over run of the banks that rivers cut.")
          .slider(0.1, 2),
      P::number("bars", 0.7, {0, 1}, "",
                "Gravel bars in the channel, and uneven banks. They need complete drainage."),
      P::number("meander", 0.8, {0, 1}, "", "How much rivers wander over flat ground.")
          .basic("Winding"),
      P::integer("resolution", 512, {128, 2048},
                 "Drainage cells across a full-size island, or along an image. More follow finer "
                 "valleys, but take longer to bake. After watersheds, its basin_size sets them."),
      P::boolean("lakes", true, "Fill large hollows. Rivers cut their way out of the rest.")
          .under("Lakes")
          .basic()
          .inSubtitle("lakes"),
      area("lake_area", 0.02, "The smallest lake.").slider(0.002, 50).under("Lakes"),
      P::number("lake_depth", 2, {0, 1e4}, "m", "The shallowest lake.")
          .slider(0, 50)
          .under("Lakes"),
  };
  return {.name = "rivers",
          .summary = "Rivers and lakes that drain watersheds, islands or an image.",
          .parameters = layerParameters("rivers", "height", false, std::move(own)),
          .build = buildRivers,
          .needs = {"islands", "image", "watersheds"},
          .alsoWrites = {"water_level", "river", "inland"},
          .stage = [](const Settings&) { return Stage::Rivers; }};
}

}  // namespace skerry
