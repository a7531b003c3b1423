#pragma once

#include <cstdint>
#include <unordered_map>

#include "lab/sketches/hyperbolic/honeycomb.h"

namespace skerry {

/// The root cell's face that lies on the ground plane, with the root beneath it.
inline constexpr int groundFace = 0;

/// Land and Sky cells have a face on the plane.
enum class Stratum { Land, Sky, DeepLand, DeepSky };

/// What a cell inherits from its parent.
struct CellState {
  Stratum stratum = Stratum::Land;
  /// The ground plane's upward normal, in the cell's frame.
  glm::dvec4 up = faceNormal(groundFace);
  /// The elevation, temperature and rainfall, in thousandths. They are random walks without bounds,
  /// and whole numbers so that every way to a cell gives exactly the same.
  std::array<std::int64_t, 3> walks{};

  bool touchesGround() const { return stratum == Stratum::Land || stratum == Stratum::Sky; }
};

/// The state beyond a face of `parent` that does not lead back.
CellState childState(const CellState& state, const Word& parent, int face, std::uint32_t seed);

/// The ground plane's upward normal in a cell's frame. It needs no seed, and is quick for any word.
glm::dvec4 upIn(const Word& cell);

/// Works out the states of cells, and remembers them and their nearer ancestors'.
class CellStates {
 public:
  explicit CellStates(std::uint32_t seed) : seed_(seed) {}
  const CellState& operator[](const Word& cell);

 private:
  std::uint32_t seed_;
  std::unordered_map<Word, CellState> known_{{"", {}}};
};

}  // namespace skerry
