#include "lab/sketches/hyperbolic/cell_state.h"

#include <algorithm>

#include "engine/core/hash.h"

namespace skerry {
namespace {

void crossStratum(CellState& state, int face) {
  const bool isLand = state.stratum == Stratum::Land;
  if (state.touchesGround() && face == groundFace) {
    state.stratum = isLand ? Stratum::Sky : Stratum::Land;
    state.up = -state.up;
  } else if (!state.touchesGround() || !areAdjacent(face, groundFace)) {
    if (state.touchesGround()) state.stratum = isLand ? Stratum::DeepLand : Stratum::DeepSky;
    state.up = faceReflection(face) * state.up;
  }
}

// A wall is the whole plane that a face lies in. It is named by the nearest cell to the root that
// has a face on it, which is the word less every letter that could be moved past the face's own.
std::uint64_t wallName(const Word& cell, int face) {
  std::array<bool, faceCount> canPass{};
  for (int other = 0; other < faceCount; ++other) canPass[other] = areAdjacent(other, face);
  std::uint64_t name = face;
  bool anyCanPass = true;
  for (std::size_t end = cell.size(); end > 0; --end) {
    const int crossed = cell[end - 1] - 'a';
    if (canPass[crossed]) continue;
    name = (name ^ name >> 29 ^ crossed << 8) * goldenGamma + 1;
    if (!anyCanPass) continue;
    for (int other = 0; other < faceCount; ++other)
      canPass[other] = canPass[other] && areAdjacent(other, crossed);
    anyCanPass = std::count(canPass.begin(), canPass.end(), true) > 0;
  }
  return name;
}

}  // namespace

// Each wall has one fixed step, so a cell with two parents gets v(a) + v(b) − v(ab) from either.
CellState childState(const CellState& state, const Word& parent, int face, std::uint32_t seed) {
  CellState child = state;
  crossStratum(child, face);
  Random random(hashOf(seed, wallName(parent, face)));
  const auto step = [&] { return static_cast<std::int64_t>(random.below(2001)) - 1000; };
  // Three even steps add up to nearly a normal one with a deviation of 1.
  for (int k = 0; k < 3; ++k) child.walks[0] += step();
  child.walks[1] += step();
  child.walks[2] += step();
  return child;
}

glm::dvec4 upIn(const Word& cell) {
  CellState state;
  for (const char letter : cell) crossStratum(state, letter - 'a');
  return state.up;
}

const CellState& CellStates::operator[](const Word& cell) {
  // Keeping every ancestor would take memory as the square of a word's length.
  constexpr std::size_t generationsKept = 32;
  Word ancestor = cell;
  while (!known_.contains(ancestor)) {
    ancestor.resize(cell.size() - ancestor.size() < generationsKept ? ancestor.size() - 1 : 0);
  }
  CellState state = known_.at(ancestor);
  while (ancestor.size() < cell.size()) {
    const char letter = cell[ancestor.size()];
    state = childState(state, ancestor, letter - 'a', seed_);
    ancestor += letter;
    if (cell.size() - ancestor.size() <= generationsKept) known_.emplace(ancestor, state);
  }
  return known_.at(cell);
}

}  // namespace skerry
