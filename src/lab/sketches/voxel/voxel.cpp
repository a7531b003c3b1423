#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/recipe/recipe_json.h"
#include "lab/sketches/sketch.h"
#include "lab/sketches/voxel/block_mesh.h"
#include "lab/sketches/voxel/carving.h"
#include "lab/sketches/voxel/dressing.h"
#include "lab/sketches/voxel/site.h"
#include "view3d/view_camera.h"

namespace skerry {
namespace {

constexpr const char* displayGroup = "Cut-away and light";
constexpr Range eyeRange{-8, 8};

struct VoxelWorld final : Bake {
  Vec2 center;
  VoxelSite site;
  Carving carving;
  BlockLight light;

  std::size_t bytes() const override {
    return carving.blocks.cells.size() * (sizeof(Block) + 2 * sizeof(float));
  }
};

struct VoxelMeshes final : Bake {
  std::array<SolidMesh, 2> meshes;
  std::vector<Figure> figures;
  double meanGround = 0;

  std::size_t bytes() const override { return meshes[0].bytes() + meshes[1].bytes(); }
};

VoxelWorld makeVoxelWorld(const SketchInput& input) {
  const Settings& settings = input.settings;
  const int side = settings.integer("size");
  const double voxel = settings.number("voxel");
  VoxelWorld world;
  world.center = settings.text("place") == "center"
                     ? settings.get<Vec2>("center")
                     : scenicPlace(*input.terrain, *input.cpu, input.region, side * voxel);
  world.site = surveySite(*input.terrain, *input.cpu, world.center, side, voxel);
  world.site.seed = hashOf(input.seed);
  world.carving = carve(world.site, {settings.number("overhangs"), settings.number("overhang_size"),
                                     settings.number("gullies"), settings.number("gully_size"),
                                     settings.number("tunnels"), settings.number("tunnel_size"),
                                     settings.flag("skip")});
  Volume<Block>& blocks = world.carving.blocks;
  coverSurface(blocks, world.site, surfaceMaterials(world.site, settings.number("mingling")));
  layOres(blocks, world.site, settings.number("ore_spread"));
  placeLamps(blocks, world.site, settings.integer("lamp_spacing"));
  growTreesAndBoulders(blocks, world.site,
                       {settings.number("trees"), settings.number("boulders"),
                        settings.number("raggedness"), settings.flag("attach_leaves")});
  world.light = lightBlocks(blocks, static_cast<LightMetric>(settings.choiceIndex("light")));
  return world;
}

VoxelMeshes makeVoxelMeshes(const VoxelWorld& world, const Settings& settings) {
  const VoxelSite& site = world.site;
  MeshView view{{0, 0, 0}, {site.side, site.side, site.layers}, settings.number("daylight")};
  const auto axis = static_cast<int>(settings.choiceIndex("cut_from"));
  const double share = settings.number("cut") / 100;
  if (axis == 2) {
    view.high.z -= static_cast<int>(share * site.layers);
  } else {
    view.low[1 - axis] = static_cast<int>(share * site.side);
  }

  VoxelMeshes made;
  made.meshes = meshBlocks(world.carving.blocks, site, world.light, view);
  for (int column = 0; column < site.ground.size(); ++column) {
    made.meanGround +=
        std::min<double>(std::max(site.ground[column], site.water[column]), site.layers) /
        site.ground.size();
  }
  const auto evaluations = static_cast<double>(world.carving.evaluations);
  const std::size_t faces = (made.meshes[0].corners.size() + made.meshes[1].corners.size()) / 4;
  made.figures = {
      {"evaluations", evaluations},
      {"evaluations_saved",
       100 - 100 * evaluations / static_cast<double>(world.carving.fullEvaluations), "%"},
      {"layers", static_cast<double>(site.layers)},
      {"triangles", static_cast<double>(2 * faces)},
      {"center_x", world.center.x, "m"},
      {"center_y", world.center.y, "m"}};
  return made;
}

// In widths of the block, from its middle at the ground's mean height.
ViewPose eyeOf(const Settings& settings) {
  return {{settings.number("x"), settings.number("y"), settings.number("z")},
          settings.number("heading"),
          settings.number("pitch")};
}

Scene drawVoxels(const SketchInput& input) {
  if (!input.terrain) throw InputError("the recipe has no terrain to make voxels of");
  const Settings& settings = input.settings;
  Hash worldKey;
  worldKey.add(
      input.terrain->program(std::vector<std::string>{"height", "water_level", "biome", "color"})
          .hash());
  worldKey.add(input.seed).add(input.region.low.x).add(input.region.low.y).add(input.region.high.x);
  Hash displayKey;
  for (const Parameter& key : settings.table()) {
    const bool needsOnlyMeshes = key.group == displayGroup && key.name != "light";
    if (key.group != cameraGroup)
      (needsOnlyMeshes ? displayKey : worldKey)
          .add(std::string_view(formatSetting(settings[key.name])));
  }
  BakeCache& cache = input.cpu->bakes();
  const auto made = cache.get<VoxelMeshes>({hashOf(worldKey.value(), displayKey.value())}, [&] {
    return makeVoxelMeshes(
        *cache.get<VoxelWorld>({worldKey.value()}, [&] { return makeVoxelWorld(input); }),
        settings);
  });

  const ViewPose pose = eyeOf(settings);
  const glm::dvec3 eye = pose.eye * settings.number("size") + glm::dvec3(0, 0, made->meanGround);
  glm::dmat4 toEye(glm::transpose(glm::dmat3(pose.right(), pose.up(), pose.forward())));
  toEye[3] = toEye * glm::dvec4(-eye, 1);
  const auto solid = std::make_shared<Solid>();
  for (const SolidMesh& mesh : made->meshes) solid->parts.push_back({{made, &mesh}, toEye});
  solid->up = toEye[2];
  solid->daylight = std::max(settings.number("daylight"), 0.03);
  solid->unitMetres = settings.number("voxel");
  return {.size = {800, 560}, .figures = made->figures, .solid = solid};
}

void flyVoxels(Settings& settings, const ViewInput& input, int pictureHeight) {
  constexpr double widthsPerSecond = 0.2;
  const FreeFlight flight = freeFlight(input, pictureHeight, Solid::fieldOfViewDegrees);
  settings.set("heading", std::remainder(settings.number("heading") + flight.turn.x, 360.0));
  settings.set("pitch", std::clamp(settings.number("pitch") + flight.turn.y, -90.0, 90.0));
  const ViewPose pose = eyeOf(settings);
  const glm::dvec3 eye = pose.eye + glm::dmat3(pose.right(), pose.forward(), glm::dvec3(0, 0, 1)) *
                                        flight.travel * widthsPerSecond;
  for (int axis = 0; axis < 3; ++axis)
    settings.set(std::array{"x", "y", "z"}[axis],
                 std::clamp(eye[axis], eyeRange.low, eyeRange.high));
}

}  // namespace

Sketch voxelSketch() {
  using P = Parameter;
  const auto voxels = [](const char* name, double value, Range range, const char* help) {
    return P::number(name, value, range, "voxels", help);
  };
  const auto eye = [](const char* name, double value, const char* way) {
    return P::number(name, value, eyeRange, "", std::string("Widths of the block ") + way)
        .slider(-2, 2)
        .under(cameraGroup);
  };
  return {
      .name = "voxel",
      .summary =
          "A block of the recipe's terrain as voxels, with overhangs, tunnels, ores and trees.",
      .parameters =
          {P::choice("place", {"scenic", "center"},
                     "Somewhere in the recipe's region with both water and hills, or a place of "
                     "your own."),
           P::point("center", {}, "The middle of the block.").when("place", {"center"}),
           P::integer("size", 128, {16, 224}, "Voxels along each side."),
           P::distance("voxel", 6, {0.25, 100}, "The side of one voxel."),
           P::boolean("skip", true,
                      "Leave out the noise that cannot change a voxel. The result is the same, and "
                      "comes sooner."),
           P::number("cut", 0, {0, 100}, "%", "How much of the block to take away, to see inside.")
               .under(displayGroup),
           P::choice("cut_from", {"south", "west", "top"}, "Which side to take it from.")
               .under(displayGroup),
           P::choice(
               "light", {"euclidean", "manhattan"},
               "Whether light floods outward in circles, or in the diamonds of most block games.")
               .under(displayGroup),
           P::number("daylight", 1, {0, 1}, "", "At 0, only the lamps in the tunnels give light.")
               .under(displayGroup),
           voxels("overhangs", 7, {0, 16}, "How far 3D noise moves steep ground in and out.")
               .under("Rock"),
           voxels("overhang_size", 26, {8, 96}, "The wavelength of that noise.").under("Rock"),
           voxels("gullies", 3, {0, 10}, "How deep Gabor erosion cuts, into overhangs too.")
               .under("Rock"),
           voxels("gully_size", 10, {4, 48}, "From one gully to the next.").under("Rock"),
           P::number("tunnels", 0.2, {0, 0.5}, "",
                     "Tunnels lie where a complementary pair of noises are both within this of 0.")
               .under("Rock"),
           voxels("tunnel_size", 44, {16, 200}, "The wavelength of that pair.").under("Rock"),
           P::number(
               "ore_spread", 1, {0, 1}, "",
               "From round clumps of ore, to veins that spread along cave walls and the surface.")
               .under("Rock"),
           P::integer("lamp_spacing", 8, {4, 40},
                      "About how many voxels apart the tunnels' lamps are.")
               .under("Rock"),
           voxels("mingling", 3, {0, 16},
                  "Over how far one biome's blocks mingle with the next one's.")
               .under("Cover"),
           P::number("trees", 0.7, {0, 4}, "", "Multiplies each biome's share of trees.")
               .under("Cover"),
           P::number("boulders", 1, {0, 4}, "", "Multiplies each biome's share of boulders.")
               .under("Cover"),
           P::number("raggedness", 0.6, {0, 1.5}, "",
                     "How far noise moves the edge of a crown or a boulder.")
               .under("Cover"),
           P::boolean("attach_leaves", true,
                      "Grow leaves outward from the wood, so that none floats.")
               .under("Cover"),
           eye("x", -0.7, "east of its middle."),
           eye("y", -1, "north of its middle."),
           eye("z", 0.42, "above its mean ground."),
           P::number("heading", 35, {-180, 180}, "degrees", "Clockwise from north.")
               .under(cameraGroup),
           P::number("pitch", -26, {-90, 90}, "degrees", "Above level.").under(cameraGroup)},
      .draw = drawVoxels,
      .clock = {"cut", 12},
      .formats = {".obj", ".glb"},
      .usesTerrain = true,
      .fly = flyVoxels};
}

}  // namespace skerry
