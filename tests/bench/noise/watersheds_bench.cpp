// What eroded land costs a game, on one thread.

#include <unistd.h>

#include <fstream>

#include "bench/noise/peers.h"
#include "bench/noise/race.h"
#include "engine/graph/bake_plan.h"
#include "engine/recipe/presets.h"
#include "support/sampling.h"

namespace skerry {
namespace {

// Heights 1 m apart.
void sampleChunk(const Program& program, const CpuBackend& cpu, Vec2 center) {
  valuesOn(Raster(center, 255, 256, 256), program, cpu);
}

double residentMegabytes() {
  double reserved = 0;
  double pages = 0;
  std::ifstream("/proc/self/statm") >> reserved >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void benchFirstChunks() {
  fmt::print("{:28}{:>10}{:>10}{:>10}\n", "The first exact chunk, ms", "alps", "island", "ratio");
  std::array<double, 2> totals{};
  constexpr int seeds = 8;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    const auto firstChunk = [seed](const char* preset) {
      Recipe recipe = *findPreset(preset);
      recipe.seed = seed;
      return [recipe] { sampleChunk(Plan(recipe).program("height"), CpuBackend(), {}); };
    };
    const std::vector<double> best =
        race({firstChunk("alps"), firstChunk("island")}, 2, processSeconds);
    fmt::print("seed {:<23}{:10.0f}{:10.0f}{:10.1f}\n", seed, best[0] * 1e3, best[1] * 1e3,
               best[0] / best[1]);
    for (std::size_t k = 0; k < totals.size(); ++k) totals[k] += best[k] * 1e3 / seeds;
  }
  fmt::print("{:28}{:10.0f}{:10.0f}{:10.1f}\n", "mean", totals[0], totals[1],
             totals[0] / totals[1]);
}

// Every level, and the rivers, of a square so large that little is baked outside it.
void benchNewLand() {
  constexpr double extent = 49152;
  constexpr double cellMetres = 16;
  const Program program = Plan(*findPreset("alps")).program("height");
  const auto peer = fastNoise2("opensimplex2", 512, 8);
  std::vector<float> out(65536);
  const double theirs =
      race({peer ? [&] { peer->grid(0, 256, 256, out.data()); } : Runner()}, 200)[0] / 65536;
  const auto bake = [&] { prepareBakes(program, squareAbout({}, extent), 0, CpuBackend()); };
  const double ours = race({bake}, 1, processSeconds)[0] / std::pow(extent / cellMetres, 2);
  fmt::print("Baking new alps land: {:.0f} ns for each finest cell", ours * 1e9);
  if (peer) fmt::print(", or {:.0f} samples of FastNoise2's Simplex", ours / theirs);
  fmt::print("\n\n");
}

}  // namespace

void benchFlight() {
  fmt::print("{:28}{:>10}{:>14}{:>10}\n", "A flight over alps", "ms a km", "MB resident",
             "MB baked");
  const Program program = Plan(*findPreset("alps")).program("height");
  const CpuBackend cpu;
  for (int start = 0; start < 500; start += 100) {
    const auto fly = [&] {
      for (int metres = 0; metres < 100'000; metres += 250)
        sampleChunk(program, cpu, Vec2{0.8, 0.6} * (start * 1000.0 + metres));
    };
    const double seconds = race({fly}, 1, processSeconds)[0];
    fmt::print("{:28}{:10.0f}{:14.0f}{:10}\n", fmt::format("to {} km", start + 100), seconds * 10,
               residentMegabytes(), cpu.bakes().statistics().bytes >> 20);
  }
}

void benchWatersheds() {
  benchNewLand();
  benchFirstChunks();
}

}  // namespace skerry
