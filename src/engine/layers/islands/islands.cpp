#include "engine/kernel/uniforms.h"
#include "engine/layers/fractal.h"
#include "engine/layers/islands/island_overlays.h"
#include "engine/layers/layer_context.h"
#include "kernels/coast.h"

namespace skerry {
namespace {

// Coast detail, as shares of the layer's `size` and `height`.
constexpr double coastWavelength = 1.0 / 14;
constexpr double coastAmplitude = 0.035;
constexpr double coastFinestMetres = 3;
// About this many massifs lie across an island's map, and most are lower than its summit.
constexpr double massifsAcross = 4.5;
constexpr double usualSummit = 0.9;

IslandSet readIslandSet(const LayerContext& layer) {
  const Settings& settings = layer.settings();
  const bool endless = settings.text("layout") == "endless";
  if (endless && layer.world().period != 0) {
    refusePeriod(R"(an endless layout never repeats; set "layout" to "single")");
  }
  const Vec2 half = Vec2{1, 1} * (settings.number("size") / 2);
  return {
      .layout = {.endless = endless,
                 .sizeMetres = settings.number("size"),
                 .density = settings.number("density"),
                 .seed = layer.seed("islands"),
                 .wrap = layer.wrapAround({Vec2{} - half, half})},
      .shape = {.highPoints = settings.integer("high_points"),
                .foothills = settings.number("foothills"),
                .foothillRings = settings.number("foothill_rings"),
                .leastPeak =
                    settings.number("peak_width") - settings.number("peak_width_variation"),
                .mostPeak = settings.number("peak_width") + settings.number("peak_width_variation"),
                .exponent = settings.integer("peak_separation"),
                .warp = settings.number("warp"),
                .coastLevel = settings.number("coast_level")},
      .cells = {.count = settings.integer("cells"),
                .relaxation = static_cast<Relaxation>(settings.choiceIndex("relaxation")),
                .passes = settings.integer("relaxation_passes"),
                .cornerSmoothing = settings.number("corner_smoothing")},
      .relief = {.summitMetres = settings.number("height"),
                 .seaDepthMetres = settings.number("sea_depth"),
                 .smoothing = settings.number("smoothing"),
                 .plains = settings.number("plains")},
      .hasPolygons = settings.text("surface") == "polygons",
  };
}

Fractal coastNoise(const LayerContext& layer, const IslandSet& set, double roughness) {
  Fractal noise{.basis = Basis::Perlin,
                .variant = 1,
                .wavelengthMetres = set.layout.sizeMetres * coastWavelength,
                .amplitude = roughness * coastAmplitude * set.relief.summitMetres,
                .octaves = 4,
                .gain = 0.53,
                .seed = layer.seed("coast"),
                .period = layer.world().period};
  while (noise.octaves < 16 &&
         std::ldexp(noise.wavelengthMetres, -noise.octaves) > coastFinestMetres) {
    ++noise.octaves;
  }
  return noise;
}

// `above` is in metres above sea level. Returns true heights.
Field withCoast(const Field& above, const Field& noise, double noiseReach,
                const LayerContext& layer) {
  const double depth = layer.settings().number("sea_depth");
  const kernels::coast::Args args{uniformReal(layer.world().seaLevel), uniformReal(depth),
                                  uniformReal(1 / std::max(depth, 1.5 * noiseReach)),
                                  uniformReal(1 / std::max(3 * noiseReach, 1e-3))};
  return makeField(
      {.kernel = &kernels::coast::kernel, .args = packArgs(args), .inputs = {above, noise}});
}

void buildIslands(LayerContext& layer) {
  const auto set = std::make_shared<const IslandSet>(readIslandSet(layer));
  const bool smooth = !set->hasPolygons;
  const Fractal noise =
      coastNoise(layer, *set, smooth ? layer.settings().number("coast_detail") : 0);
  const double reach = fractalReach(noise);
  const Field none = constantField(0);
  const Field above = smooth ? set->smoothHeight() : set->polygons();

  const double sea = layer.world().seaLevel;
  const Range bounds{sea - set->relief.seaDepthMetres - reach,
                     sea + set->relief.summitMetres + reach};
  ChannelSet& channels = layer.channels();
  const bool wasOnlyIslands = channels.heightIsOnlyIslands;
  const Field ground = withCoast(above, reach > 0 ? fractalField(noise) : none, reach, layer);
  const Field base = withCoast(set->smoothHeight(), none, 0, layer);
  const Landform form{set->layout.sizeMetres / massifsAcross,
                      {sea, sea + usualSummit * set->relief.summitMetres}};
  channels.groundParts.addFinished(ground, base);
  layer.blend(ground, bounds, form);
  channels.heightIsOnlyIslands = wasOnlyIslands;
  channels.lands.push_back({layer.output(), set});
  for (OverlaySource& source : islandOverlays(set)) channels.overlays.push_back(std::move(source));
  // These describe the terrain, so islands in another channel leave them alone.
  if (layer.output() != "height") return;
  layer.blend("island_base", base, bounds, form);
  layer.writeGreater("inland", smooth ? set->smoothLakes() : above.sibling(1), {0, 1});
}

}  // namespace

LayerType islandsLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("layout", {"single", "endless"},
                "One island at the origin, or islands of many sizes over the whole world.")
          .basic(),
      P::distance("size", 8192, {100, 1e6},
                  "The width of one island's map; in an endless world, of the largest. Scale the "
                  "height, the sea depth and any erosion with it.")
          .slider(1000, 100000),
      P::number("density", 1, {0, 1}, "", "How crowded the sea is.")
          .when("layout", {"endless"})
          .basic("Crowding"),
      P::number("height", 480, {0, 1e5}, "m", "The summit of a full-size island, above sea level.")
          .slider(0, 4000)
          .basic("Highest peak")
          .inSubtitle("{} high"),
      P::distance("sea_depth", 300, {1, 1e5}, "The depth of the sea floor that all islands share.")
          .slider(20, 4000),
      P::choice("surface", {"smooth", "polygons"},
                "A smooth field, or one flat polygon for each cell, as in a board game."),
      P::number("coast_detail", 1, {0, 4}, "", "How ragged the coast and the lowlands are.")
          .when("surface", {"smooth"})
          .basic("Ragged coast"),

      P::integer("high_points", 16, {1, 64}, "The peaks that raise a full-size island.")
          .under("Shape"),
      P::number("coast_level", 0.38, {0.1, 0.9}, "",
                "The elevation, from 0 to 1, at which land begins. Raise it to break islands up.")
          .slider(0.2, 0.6)
          .under("Shape"),
      P::number("plains", 0.7, {0, 1}, "", "How much flat land lies between shore and mountains.")
          .under("Shape")
          .basic("Lowlands"),
      P::number("smoothing", 24, {0, 100}, "",
                "How far slopes are evened out, in thousandths of the map. Erosion needs some.")
          .slider(0, 50)
          .under("Shape"),
      P::number("warp", 70, {0, 150}, "",
                "How far noise bends the island, in thousandths of the map. At 0, coasts are arcs.")
          .under("Shape"),

      P::number("foothills", 2.5, {0, 5}, "", "The height of the foothills around each high point.")
          .under("Peaks"),
      P::number(
          "foothill_rings", 0.6, {0, 10}, "",
          "How closely foothills follow one another: 0.3 to 1 gives rings, and 10 rough ground.")
          .under("Peaks"),
      P::number("peak_width", 3.5, {1, 5.5}, "", "Each step of 1 doubles the radius of a peak.")
          .under("Peaks"),
      P::number("peak_width_variation", 1, {0, 2}, "",
                "How far each high point's peak_width strays either way.")
          .under("Peaks"),
      P::integer("peak_separation", 3, {2, 4},
                 "Lower values let neighbouring peaks merge into one mass.")
          .under("Peaks"),

      P::integer("cells", 10000, {100, 250000}, "Voronoi cells on a full-size map.")
          .slider(500, 40000)
          .under("Cells"),
      P::choice("relaxation", {"lloyd", "corner_average", "repulsion"},
                "How sites are evened out: to their cells' centroids, toward their corners with "
                "some chance in it, or away from their nearest neighbours.")
          .under("Cells"),
      P::integer("relaxation_passes", 3, {0, 20}, "More passes give more even cells.")
          .under("Cells"),
      P::number("corner_smoothing", 0, {0, 1}, "", "Lengthens the polygons' shortest edges.")
          .under("Cells"),
  };
  return {.name = "islands",
          .summary = "Voronoi islands in a sea.",
          .parameters = layerParameters("islands", "height", true, std::move(own)),
          .build = buildIslands,
          .alsoWrites = {"island_base", "inland"},
          .overlays = islandOverlayKinds()};
}

}  // namespace skerry
