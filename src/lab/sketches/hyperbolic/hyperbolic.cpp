#include <algorithm>
#include <chrono>
#include <glm/geometric.hpp>
#include <set>

#include "engine/core/hash.h"
#include "lab/sketches/hyperbolic/cube_terrain.h"
#include "lab/sketches/hyperbolic/measures.h"
#include "lab/sketches/hyperbolic/traveller.h"
#include "lab/sketches/sketch.h"
#include "view3d/view_camera.h"

namespace skerry {
namespace {

// No cube but those that the plane passes through comes nearer to it than 0.53.
constexpr double mostRelief = 0.45;
constexpr double travelPerSecond = 0.7;

struct Chunk3d {
  glm::dmat4 toCell;
  VertexFaces faces;
  std::array<CellState, 8> corners;
  std::uint64_t key;
};

// The cubes on the ground plane around one cell.
struct Surroundings final : Bake {
  CellState state;
  std::vector<Chunk3d> chunks;
  /// The ideal point above the root, in the cell's frame.
  glm::dvec4 idealPoint{};

  std::size_t bytes() const override { return chunks.size() * sizeof(Chunk3d); }
};

// Far off it gives no light anyway, so it is let grow no further than floats can follow.
glm::dvec4 idealPointIn(const Word& cell) {
  glm::dvec4 point = centreOf(std::array{groundFace}) + faceNormal(groundFace);
  for (const char letter : cell) {
    point = faceReflection(letter - 'a') * point;
    point *= std::min(1.0, 1e5 / point.w);
  }
  return point;
}

Surroundings findSurroundings(const Word& cell, double reach, std::uint32_t seed) {
  CellStates states(seed);
  Surroundings found;
  found.state = states[cell];
  found.idealPoint = idealPointIn(cell);

  // Go down to a cell on the plane, by whichever face is the steepest way.
  PlacedCube start{{cell, cellVertices()[0]}};
  for (glm::dvec4 up = upIn(cell); std::abs(up.w) > faceNormal(groundFace).w + 1e-6;
       up = upIn(start.cube.owner)) {
    int best = 0;
    const auto heightBeyond = [&](int face) { return std::abs((faceReflection(face) * up).w); };
    for (int face = 1; face < faceCount; ++face)
      best = heightBeyond(face) < heightBeyond(best) ? face : best;
    start = {{appended(start.cube.owner, best), start.cube.faces},
             start.frame * faceReflection(best)};
  }

  const glm::dvec4 middle = start.frame * centreOf(std::array{groundFace});
  std::vector<PlacedCube> reached{cubeAt(start.cube.owner, start.cube.faces, start.frame)};
  std::set<Cube> seen{reached[0].cube};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const PlacedCube placed = reached[next];
    Chunk3d chunk{
        placed.frame,
        placed.cube.faces,
        {},
        hashOf(std::string_view(placed.cube.owner), placed.cube.faces[1], placed.cube.faces[2])};
    for (unsigned corner = 0; corner < 8; ++corner)
      chunk.corners[corner] = states[placed.cube.cornerCell(corner)];
    found.chunks.push_back(chunk);
    for (PlacedCube& beside : cubesBeside(placed)) {
      const bool isNear =
          hyperbolicDistance(middle, beside.frame * centreOf(beside.cube.faces)) < reach;
      if (beside.cube.faces[0] == groundFace && isNear && seen.insert(beside.cube).second)
        reached.push_back(std::move(beside));
    }
  }
  return found;
}

// An arrowhead that lies level at the eye's frame, for the overview.
std::shared_ptr<const SolidMesh> travellerMark(double height) {
  const auto mark = std::make_shared<SolidMesh>();
  for (const Vec2 corner : {Vec2{0, 0.3}, Vec2{0.15, -0.15}, Vec2{0, -0.04}, Vec2{-0.15, -0.15}}) {
    const double level = std::sqrt(1 + dot(corner, corner));
    const glm::vec4 point = glm::dvec4(corner.x, 0, corner.y, level) * std::cosh(height) +
                            glm::dvec4(0, std::sinh(height), 0, 0);
    mark->corners.push_back({{point.x, point.y, point.z, point.w},
                             {0, 1, 0, 0},
                             {230, 50, 50, 255},
                             encodeLight(glm::dvec3(2))});
  }
  return mark;
}

// Returns whether there was time for all of them.
bool addChunks(Solid& solid, const Surroundings& around, const glm::dmat4& toEye,
               const glm::dvec4& foot, const SketchInput& input) {
  const Settings& settings = input.settings;
  const TerrainStyle style{2 * (settings.integer("blocks") / 2), settings.number("relief"),
                           settings.number("ruggedness"), settings.flag("cells")};
  std::vector<std::pair<double, const Chunk3d*>> nearestFirst;
  for (const Chunk3d& chunk : around.chunks) {
    const double distance = hyperbolicDistance(foot, chunk.toCell * centreOf(chunk.faces));
    if (distance < settings.number("reach") + 0.5) nearestFirst.emplace_back(distance, &chunk);
  }
  std::sort(nearestFirst.begin(), nearestFirst.end());

  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(25);
  for (const auto& entry : nearestFirst) {
    const Chunk3d& chunk = *entry.second;
    bool isNew = false;
    const std::uint64_t key = hashOf(chunk.key, input.seed, style.blocks, style.relief,
                                     style.ruggedness, style.showsCells);
    const auto mesh = input.cpu->bakes().get<SolidMesh>({key}, [&] {
      isNew = true;
      return meshCube(chunk.faces, chunk.corners, style);
    });
    solid.parts.push_back({mesh, toEye * chunk.toCell});
    if (isNew && input.isHurried && std::chrono::steady_clock::now() > deadline) return false;
  }
  return true;
}

Scene drawHyperbolic(const SketchInput& input) {
  const Settings& settings = input.settings;
  const Traveller traveller(settings);
  const double reach = settings.number("reach");
  const auto around = input.cpu->bakes().get<Surroundings>(
      {hashOf(std::string_view("surroundings"), std::string_view(traveller.cell), reach,
              input.seed)},
      [&] {
        // A place on a cell's ground face is up to 0.85 from its middle.
        return findSurroundings(traveller.cell, reach + 1.35, input.seed);
      });
  const glm::dvec4 up = around->state.up;
  const glm::dvec4 foot = minkowskiUnit(traveller.place - up * minkowski(traveller.place, up));

  const bool isOverview = settings.text("view") == "poincare";
  Traveller eye = traveller;
  if (isOverview) eye.pitchDegrees = 0;
  glm::dmat4 frame = eye.eyeFrame();
  if (isOverview) frame = {frame[0], up, frame[2], foot};
  const glm::dmat4 toEye = inverseIsometry(frame);

  const auto solid = std::make_shared<Solid>();
  solid->space = isOverview ? SolidSpace::PoincareBall : SolidSpace::Hyperbolic;
  solid->up = toEye * up;
  solid->nearest = 0.004;
  solid->reach = std::acosh(std::cosh(reach) * std::cosh(traveller.height()));
  solid->sun = static_cast<HyperbolicSun>(settings.choiceIndex("sun"));
  solid->sunPlace =
      toEye * (solid->sun == HyperbolicSun::Lantern ? traveller.place : around->idealPoint);
  const double fromIdealPoint = 1 / -minkowski(foot, around->idealPoint);
  solid->daylight = solid->sun == HyperbolicSun::Canopy    ? 1
                    : solid->sun == HyperbolicSun::Lantern ? 0.06
                                                           : std::max(fromIdealPoint, 0.25);

  Scene scene{.size = {800, 560}, .solid = solid};
  scene.isPartial = !addChunks(*solid, *around, toEye, foot, input);
  scene.report("cell", traveller.cell.empty() ? "(root)" : traveller.cell);
  scene.report("word_length", traveller.cell.size());
  scene.report("stratum", std::array{"land", "sky", "deep land",
                                     "deep sky"}[static_cast<int>(around->state.stratum)]);
  scene.report("height", traveller.height());
  scene.report("chunks", solid->parts.size());
  scene.figures.insert(scene.figures.end(), honeycombMeasures().begin(), honeycombMeasures().end());
  if (isOverview)
    solid->parts.push_back({travellerMark(settings.number("relief") + 0.08), glm::dmat4(1)});
  return scene;
}

void flyHyperbolic(Settings& settings, const ViewInput& input, int pictureHeight) {
  const FreeFlight flight = freeFlight(input, pictureHeight, Solid::fieldOfViewDegrees);
  Traveller traveller(settings);
  traveller.headingDegrees += flight.turn.x;
  traveller.pitchDegrees += flight.turn.y;
  glm::dvec3 distances = flight.travel * glm::dvec3(1, 1, 0.6) * travelPerSecond;
  // Nothing is drawn inside the ground, and a block may stand a little above it.
  distances.z = std::max(distances.z, settings.number("relief") + 0.08 - traveller.height());
  traveller.travel(distances);
  traveller.store(settings);
}

}  // namespace

Sketch hyperbolicSketch() {
  using P = Parameter;
  ParameterTable keys{
      P::choice("view", {"first_person", "poincare"},
                "From the camera, or all of space as a ball with the ground under the camera in "
                "its middle."),
      P::choice("sun", {"canopy", "ideal_point", "lantern"},
                "A sky that shines straight down everywhere; one point, infinitely far above the "
                "start, which sets as you leave; or a lamp that you carry."),
      P::number("reach", 3.4, {1, 4.5}, "",
                "How far to draw. Each unit nearly triples the ground."),
      P::integer("blocks", 20, {4, 32},
                 "Along each edge of a cube, rounded down to an even number."),
      P::number("relief", 0.3, {0, mostRelief}, "",
                "How high the hills get. A cell's edge is 1.06."),
      P::number("ruggedness", 1, {0, 4}, "", "How quickly the height changes from cell to cell."),
      P::boolean(
          "cells", true,
          "Mark the cells' walls on the ground, which they cut into right-angled pentagons.")};
  for (Parameter& key : Traveller::parameters()) keys.push_back(std::move(key));
  return {.name = "hyperbolic",
          .summary = "An endless world in the honeycomb of right-angled dodecahedra.",
          .parameters = std::move(keys),
          .draw = drawHyperbolic,
          .formats = {},
          .fly = flyHyperbolic};
}

}  // namespace skerry
