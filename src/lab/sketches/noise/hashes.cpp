#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <chrono>

#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "kernels/value.h"
#include "lab/instruments/spectrum.h"
#include "lab/scene/pixels.h"
#include "lab/sketches/sketch.h"
#include "platform/sha256.h"

namespace skerry {
namespace {

// Each fills side × side cells with numbers in [0, 1), one at a time and without SIMD.
using CellHash = void (*)(std::uint32_t seed, std::uint32_t side, std::vector<float>& cells);

template <typename Number>
void hashBySine(std::uint32_t seed, std::uint32_t /*side*/, std::vector<float>& cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Number wave = std::sin(static_cast<Number>(seed + i) * static_cast<Number>(4871452.47)) *
                        static_cast<Number>(87175.89);
    cells[i] = static_cast<float>(wave - std::floor(wave));
  }
}

// One digest of the seed and a tile's place gives the tile's 4 × 2 cells.
void hashBySha256(std::uint32_t seed, std::uint32_t side, std::vector<float>& cells) {
  Sha256 hash;
  for (std::uint32_t top = 0; top < side; top += 2) {
    for (std::uint32_t left = 0; left < side; left += 4) {
      const std::array message{seed, left, top};
      hash.add({reinterpret_cast<const char*>(message.data()), sizeof message});
      const auto digest = std::bit_cast<std::array<std::uint32_t, 8>>(hash.finish());
      for (std::uint32_t k = 0; k < digest.size(); ++k) {
        cells[(top + k / 4) * side + left + k % 4] = kernels::value::fractionOf(digest[k]);
      }
    }
  }
}

template <std::uint32_t (*Mix)(std::uint32_t, std::uint32_t)>
void hashAsKernelsDo(std::uint32_t seed, std::uint32_t side, std::vector<float>& cells) {
  namespace lattice = kernels::value;
  const std::uint64_t offsets = hashOf(seed);
  for (std::uint32_t v = 0; v < side; ++v) {
    for (std::uint32_t u = 0; u < side; ++u) {
      cells[v * side + u] = lattice::fractionOf(
          Mix((static_cast<std::uint32_t>(offsets) + u) * lattice::keyStepU,
              (static_cast<std::uint32_t>(offsets >> 32) + v) * lattice::keyStepV));
    }
  }
}

struct HashEntrant {
  const char* key;
  const char* title;
  CellHash fill;
};

constexpr std::array<HashEntrant, 5> hashEntrants{{
    {"sine", "Sine, in doubles", hashBySine<double>},
    {"sine_float", "Sine, in floats", hashBySine<float>},
    {"sha256", "SHA-256 for each tile", hashBySha256},
    {"quick", "Skerry's quick hash", hashAsKernelsDo<kernels::value::quickHash>},
    {"full", "Skerry's full hash", hashAsKernelsDo<kernels::value::fullHash>},
}};

void drawHash(Scene& scene, const HashEntrant& entrant, const SketchInput& input, Vec2 corner) {
  constexpr double square = 200;
  const int side = std::stoi(input.settings.text("cells"));
  std::vector<float> cells(static_cast<std::size_t>(side) * side);
  double nanoseconds = INFINITY;
  for (int round = 0; round < 3; ++round) {
    const auto start = std::chrono::steady_clock::now();
    entrant.fill(input.seed, side, cells);
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    nanoseconds = std::min(nanoseconds, taken.count() / static_cast<double>(cells.size()));
  }
  PowerSpectrum spectrum(side, false);
  spectrum.add(cells);
  // Evenly spread numbers have a variance of 1/12.
  const double evenPower = 1.0 / 12 / static_cast<double>(cells.size());
  double peak = 0;
  for (int k = 0; k < side * side; ++k)
    peak = std::max(peak, spectrum.at(k % side - side / 2, k / side - side / 2) / evenPower);

  const Box picture = squareAt(corner, square);
  scene.caption(picture, entrant.title);
  scene.bitmap(picture, greyPicture(cells, side, {0, 1}), side > square);
  scene.bitmap(squareAt(corner + Vec2{0, square + 10}, square),
               spectrum.picture(side / 2 - 1, 24, 30 * evenPower), side > square);
  std::sort(cells.begin(), cells.end());
  const std::size_t distinct = std::unique(cells.begin(), cells.end()) - cells.begin();
  const std::array lines{
      fmt::format("{:.1f} ns for each number", nanoseconds),
      fmt::format("{} distinct of {}", formatCount(distinct), formatCount(cells.size())),
      fmt::format("Peak power {:.0f} × the mean", peak)};
  for (std::size_t k = 0; k < lines.size(); ++k) {
    scene.label(
        {corner + Vec2{0, 2 * square + 28 + 19 * static_cast<double>(k)}, lines[k], paints::text});
  }
  scene.report(fmt::format("{}_ns", entrant.key), nanoseconds);
  scene.report(fmt::format("{}_distinct", entrant.key), distinct);
  scene.report(fmt::format("{}_peak", entrant.key), peak);
}

Scene drawHashes(const SketchInput& input) {
  Scene scene{.size = {1080, 548}};
  for (std::size_t k = 0; k < hashEntrants.size(); ++k) {
    drawHash(scene, hashEntrants[k], input, {20 + 210 * static_cast<double>(k), 32});
  }
  scene.label({{20, 530},
               "Above, the numbers; below, their spectrum. True chance gives a peak of about 8 to "
               "14 times the mean."});
  return scene;
}

}  // namespace

Sketch hashesSketch() {
  return {.name = "hashes",
          .summary = "Hashes for look and speed: the sine generator, SHA-256, and Skerry's own.",
          .parameters = {Parameter::choice("cells", {"128", "64", "256", "512"},
                                           "How many numbers there are across each picture.")},
          .draw = drawHashes};
}

}  // namespace skerry
