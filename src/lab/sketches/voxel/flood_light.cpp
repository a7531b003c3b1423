#include "lab/sketches/voxel/flood_light.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <queue>

namespace skerry {
namespace {

struct Ray {
  float distance;
  Cell3 cell;
  // From where the light last turned.
  Cell3 straight;

  bool operator<(const Ray& other) const { return distance > other.distance; }
};

// Whether each cell that a straight line could have entered this one from is open.
bool seesBack(const Volume<std::uint8_t>& isOpen, Cell3 cell, Cell3 straight) {
  for (int axis = 0; axis < 3; ++axis) {
    Cell3 before = cell;
    before[axis] -= glm::sign(straight[axis]);
    if (isOpen[before] == 0) return false;
  }
  return true;
}

}  // namespace

Volume<float> floodLight(const Volume<std::uint8_t>& isOpen, std::span<const Cell3> sources,
                         float range, LightMetric metric) {
  Volume<float> distances(isOpen.side, isOpen.layers, range);
  std::priority_queue<Ray> front;
  for (const Cell3 source : sources) front.push({distances[source] = 0, source, {}});
  while (!front.empty()) {
    const Ray ray = front.top();
    front.pop();
    if (ray.distance > distances[ray.cell]) continue;
    for (const Cell3 way : sixWays) {
      Ray next{ray.distance + 1, ray.cell + way, way};
      if (!isOpen.holds(next.cell) || isOpen[next.cell] == 0) continue;
      const Cell3 straight = ray.straight + way;
      const float further = glm::length(glm::vec3(straight)) - glm::length(glm::vec3(ray.straight));
      if (metric == LightMetric::Euclidean && further > 0 &&
          seesBack(isOpen, next.cell, straight)) {
        next = {ray.distance + further, next.cell, straight};
      }
      if (next.distance >= distances[next.cell]) continue;
      distances[next.cell] = next.distance;
      front.push(next);
    }
  }
  return distances;
}

}  // namespace skerry
