// Sampling on one thread, through the C API.

#include <regex>

#include "bench/noise/bench_world.h"
#include "bench/noise/peers.h"
#include "bench/noise/race.h"
#include "engine/core/hash.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

float benchWavelength(int octaves) {
  return octaves == 1 ? 64 : 512;
}

Recipe noiseRecipe(const std::string& basis, int octaves) {
  return recipeOfLayers(
      fmt::format(R"({{"type": "noise", "basis": "{}", "wavelength": {}, "octaves": {}}})", basis,
                  benchWavelength(octaves), octaves));
}

const std::vector<std::string>& basisNames() {
  return Layer(layerType("noise")).settings.parameter("basis").choices;
}

// With BENCH_ROWS set to a regular expression, only the bases and presets that match it.
bool isBenched(const std::string& name) {
  const char* wanted = std::getenv("BENCH_ROWS");
  return wanted == nullptr || std::regex_match(name, std::regex(wanted));
}

std::string multiple(double theirs, double ours) {
  return theirs > 0 ? fmt::format("{:.2f}x", theirs / ours) : "-";
}

}  // namespace

void benchTiles() {
  std::vector<float> out(benchCount);
  const auto row = [&](const std::string& name, const BenchWorld& world,
                       const std::vector<Vec2>& corners, const PeerNoise* peer) {
    // One race for each tile, so that each is short enough to run undisturbed.
    std::array<double, 3> seconds{};
    for (const Vec2 corner : corners) {
      const Runner theirs = [&] { peer->grid(0, benchSide, benchSide, out.data()); };
      const std::vector<double> best = race(
          {[&] { world.tile(corner, out.data()); },
           [&] { stbPerlinTile(benchSide, 64, out.data()); }, peer != nullptr ? theirs : nullptr},
          300 / static_cast<int>(corners.size()));
      for (std::size_t k = 0; k < seconds.size(); ++k) seconds[k] += best[k];
    }
    fmt::print("{:28}{:10.3f}{:>14}{:>14}\n", name,
               seconds[0] * 1e9 / benchCount / static_cast<double>(corners.size()),
               multiple(seconds[1], seconds[0]), multiple(seconds[2], seconds[0]));
  };

  fmt::print("{:28}{:>10}{:>14}{:>14}\n", "256x256 tiles", "ns/sample", "stb_perlin", "FastNoise2");
  for (const std::string& basis : basisNames()) {
    if (!isBenched(basis)) continue;
    for (const int octaves : {1, 8}) {
      row(fmt::format("{}, {}", basis, octaves == 1 ? "1 octave" : "8 octaves"),
          BenchWorld(noiseRecipe(basis, octaves)), {{}},
          fastNoise2(basis, benchWavelength(octaves), octaves).get());
    }
  }
  Recipe warped = noiseRecipe("opensimplex2", 8);
  warped.layers[0].settings.set("warp", 100.0);
  if (isBenched("warped"))
    row("warped opensimplex2", BenchWorld(warped), {{}}, warpedFastNoise2(512, 8, 100).get());
  for (const std::string preset : {"island", "alps"}) {
    if (!isBenched(preset)) continue;
    const BenchWorld world(*findPreset(preset));
    row(preset + " preset, on land", world, world.landTiles(),
        fastNoise2("opensimplex2", 512, 8).get());
  }
}

void benchPoints() {
  Random random(1);
  std::vector<double> xy;
  std::vector<float> x(benchCount);
  std::vector<float> y(benchCount);
  for (int i = 0; i < benchCount; ++i) {
    x[i] = static_cast<float>(random.uniform(-3000, 3000));
    y[i] = static_cast<float>(random.uniform(-3000, 3000));
    xy.insert(xy.end(), {x[i], y[i]});
  }
  std::vector<float> out(benchCount);
  const auto row = [&](const std::string& name, const BenchWorld& world, const PeerNoise* peer) {
    constexpr std::size_t singles = 1000;
    std::vector<Runner> contenders{[&] { world.points(xy.data(), benchCount, out.data()); },
                                   [&] {
                                     for (std::size_t i = 0; i < singles; ++i)
                                       world.points(&xy[2 * i], 1, &out[i]);
                                   },
                                   [&] { peer->points(x, y, out.data()); },
                                   [&] {
                                     for (std::size_t i = 0; i < singles; ++i)
                                       out[i] = peer->point(x[i], y[i]);
                                   }};
    if (peer == nullptr) contenders[2] = contenders[3] = nullptr;
    const std::vector<double> best = race(contenders, peer != nullptr ? 60 : 8);
    fmt::print("{:28}{:10.2f}{:>14}{:14.0f}{:>14}\n", name, best[0] * 1e9 / benchCount,
               multiple(best[2], best[0]), best[1] * 1e9 / singles, multiple(best[3], best[1]));
  };

  fmt::print("{:28}{:>10}{:>14}{:>14}{:>14}\n", "Scattered points", "ns/point", "FastNoise2",
             "ns, one alone", "FastNoise2");
  for (const std::string& basis : basisNames()) {
    if (!isBenched(basis)) continue;
    row(basis + ", 8 octaves", BenchWorld(noiseRecipe(basis, 8)), fastNoise2(basis, 512, 8).get());
  }
  for (const std::string preset : {"island", "alps"}) {
    if (isBenched(preset)) row(preset + " preset", BenchWorld(*findPreset(preset)), nullptr);
  }
}

void benchLayers() {
  std::vector<float> out(benchCount);
  fmt::print("{:44}{:>10}\n", "Each layer, with the layers that it reads", "ns/sample");
  for (const RegistryCase& entry : registryCases()) {
    const BenchWorld world(entry.recipe);
    const std::string& channel = entry.recipe.layers.back().settings.text("output");
    const std::vector<double> best = race({[&] { world.tile({}, out.data(), channel); }}, 12);
    fmt::print("{:44}{:10.2f}\n", entry.name, best[0] * 1e9 / benchCount);
  }
}

void benchBakes() {
  const Recipe whole = *findPreset("island");
  Recipe bare = whole;
  bare.layers.erase(bare.layers.begin() + 1, bare.layers.end());
  const auto firstSample = [](const Recipe& recipe) {
    return [&recipe] {
      const std::array<double, 2> origin{};
      float height = 0;
      BenchWorld(recipe).points(origin.data(), 1, &height);
    };
  };
  std::vector<float> out(benchCount);
  const std::vector<double> best = race(
      {firstSample(bare), firstSample(whole), [&] { stbPerlinTile(benchSide, 64, out.data()); }},
      12);
  fmt::print("{:28}{:>10}{:>20}\n", "Bakes of the island preset", "ms", "stb_perlin tiles");
  for (const auto& [name, seconds] :
       {std::pair{"10,000 cells", best[0]}, {"its rivers", best[1] - best[0]}}) {
    fmt::print("{:28}{:10.1f}{:20.0f}\n", name, seconds * 1e3, seconds / best[2]);
  }
}

}  // namespace skerry
