#include "lab/sketches/hyperbolic/traveller.h"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "engine/core/error.h"
#include "lab/sketches/hyperbolic/cell_state.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

glm::dvec4 onHyperboloid(const glm::dvec3& point) {
  return {point, std::sqrt(1 + glm::dot(point, point))};
}

// The part of a vector that is a direction at `place`.
glm::dvec4 tangentAt(const glm::dvec4& place, const glm::dvec4& vector) {
  return vector + place * minkowski(vector, place);
}

// Along the line from `place` in the unit direction `way`, carrying another direction without
// turning it.
void slide(glm::dvec4& place, const glm::dvec4& way, double distance, glm::dvec4& carried) {
  carried +=
      (way * (std::cosh(distance) - 1) + place * std::sinh(distance)) * minkowski(carried, way);
  place = onHyperboloid(place * std::cosh(distance) + way * std::sinh(distance));
}

}  // namespace

glm::dmat4 inverseIsometry(const glm::dmat4& transform) {
  glm::dmat4 signs(1);
  signs[3][3] = -1;
  return signs * glm::transpose(transform) * signs;
}

ParameterTable Traveller::parameters() {
  using P = Parameter;
  const auto coordinate = [](const char* name, double value) {
    return P::number(name, value, {-1.6, 1.6}, "",
                     "The camera's place on the hyperboloid, from its cell's centre.")
        .under(cameraGroup);
  };
  Parameter word =
      P::text("cell",
              "The faces crossed from the root cell, as the letters a to l. Face a is the ground.")
          .under(cameraGroup);
  word.defaultValue = std::string("a");
  return {word,
          coordinate("x", 0),
          coordinate("y", 0.05),
          coordinate("z", 0.08),
          P::number("heading", 125, {-180, 180}, "degrees",
                    "To the right of a direction that is the cell's own.")
              .under(cameraGroup),
          P::number("pitch", -52, {-90, 90}, "degrees",
                    "Above level. The horizon lies well below that.")
              .under(cameraGroup)};
}

Traveller::Traveller(const Settings& settings)
    : cell(parseWord(settings.text("cell"))),
      place(onHyperboloid({settings.number("x"), settings.number("y"), settings.number("z")})),
      headingDegrees(settings.number("heading")),
      pitchDegrees(settings.number("pitch")) {
  if (std::abs(height()) <= ceiling + 1e-6) return;
  throw InputError(fmt::format(
      R"(that "cell" is over {} from the ground plane, which is out of sight from there)",
      ceiling));
}

void Traveller::store(Settings& settings) const {
  settings.set("cell", cell);
  for (int axis = 0; axis < 3; ++axis) settings.set(std::array{"x", "y", "z"}[axis], place[axis]);
  settings.set("heading", std::remainder(headingDegrees, 360.0));
  settings.set("pitch", std::clamp(pitchDegrees, -90.0, 90.0));
}

double Traveller::height() const {
  return std::asinh(minkowski(place, upIn(cell)));
}

glm::dmat4 Traveller::levelFrame() const {
  const glm::dvec4 normal = upIn(cell);
  const glm::dvec4 up = minkowskiUnit(tangentAt(place, normal));
  // Ahead is the cell's axis that is nearest to level.
  int axis = 0;
  for (const int other : {1, 2})
    axis = std::abs(normal[other]) < std::abs(normal[axis]) - 1e-6 ? other : axis;
  const glm::dvec4 along = tangentAt(place, glm::dmat4(1)[axis]);
  const glm::dvec4 ahead = minkowskiUnit(along - up * minkowski(along, up));

  // The cofactors give the one direction that is left.
  glm::dvec4 right;
  for (int k = 0; k < 4; ++k)
    right[k] = glm::determinant(glm::dmat4(glm::dmat4(1)[k], up, ahead, place)) * (k == 3 ? -1 : 1);
  return {right * (cell.size() % 2 == 0 ? -1.0 : 1.0), up, ahead, place};
}

glm::dmat4 Traveller::eyeFrame() const {
  const glm::dmat4 level = levelFrame();
  const double heading = glm::radians(headingDegrees);
  const double pitch = glm::radians(pitchDegrees);
  const glm::dvec4 ahead = level[2] * std::cos(heading) + level[0] * std::sin(heading);
  return {level[0] * std::cos(heading) - level[2] * std::sin(heading),
          level[1] * std::cos(pitch) - ahead * std::sin(pitch),
          ahead * std::cos(pitch) + level[1] * std::sin(pitch), place};
}

void Traveller::rebase(glm::dvec4& direction) {
  for (int face = 0; face < faceCount; ++face) {
    if (minkowski(place, faceNormal(face)) <= 1e-12) continue;
    cell = appended(std::move(cell), face);
    place = faceReflection(face) * place;
    direction = faceReflection(face) * direction;
    face = -1;
  }
}

void Traveller::travel(const glm::dvec3& distances) {
  const double wantedHeight = std::clamp(height() + distances.z, -ceiling, ceiling);
  Traveller level = *this;
  level.pitchDegrees = 0;
  const glm::dmat4 frame = level.eyeFrame();
  glm::dvec4 ahead = frame[2];
  if (const double distance = std::hypot(distances.x, distances.y); distance > 0) {
    slide(place, (frame[0] * distances.x + frame[2] * distances.y) / distance, distance, ahead);
  }
  slide(place, minkowskiUnit(tangentAt(place, upIn(cell))), wantedHeight - height(), ahead);
  rebase(ahead);
  const glm::dmat4 there = levelFrame();
  headingDegrees = glm::degrees(std::atan2(minkowski(ahead, there[0]), minkowski(ahead, there[2])));
}

}  // namespace skerry
