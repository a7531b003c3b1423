// Sampling on one thread, through the C API.

#include <skerry/skerry.h>

#include "bench/noise/peers.h"
#include "bench/noise/race.h"
#include "engine/core/hash.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

constexpr int benchSide = 256;
constexpr int benchCount = benchSide * benchSide;

class BenchWorld {
 public:
  explicit BenchWorld(const Recipe& recipe) {
    const auto loadImage = [](void*, const char*, skerry_image* image) {
      static const std::vector<float> grey(benchCount, 0.5F);
      *image = {benchSide, benchSide, grey.data(), 0};
      return 0;
    };
    const skerry_options options{sizeof options, 0, loadImage, nullptr};
    world_.reset(
        skerry_world_create_with_options(formatRecipe(recipe).c_str(), &options, nullptr, 0));
    check(world_ ? 0 : 1);
  }

  void tile(Vec2 corner, float* out, const std::string& channel = "height") const {
    check(skerry_sample_grid(world_.get(), channel.c_str(), corner.x, corner.y, 1, benchSide,
                             benchSide, out));
  }
  void points(const double* xy, std::size_t count, float* out) const {
    check(skerry_sample_points(world_.get(), "height", xy, count, out));
  }

 private:
  static void check(int status) {
    if (status != 0) throw std::runtime_error(skerry_last_error());
  }

  std::unique_ptr<skerry_world, void (*)(skerry_world*)> world_{nullptr, skerry_world_destroy};
};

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

std::string multiple(double theirs, double ours) {
  return theirs > 0 ? fmt::format("{:.2f}x", theirs / ours) : "-";
}

// Tiles of the island preset that are all land, spread over the island. The sea costs far less.
std::vector<Vec2> landTiles(const BenchWorld& island, std::vector<float>& out) {
  std::vector<Vec2> corners;
  for (int y = -4000; y <= 4000; y += 1000) {
    for (int x = -4000; x <= 4000; x += 1000) {
      const Vec2 corner{static_cast<double>(x), static_cast<double>(y)};
      island.tile(corner, out.data());
      if (*std::min_element(out.begin(), out.end()) > 0) corners.push_back(corner);
    }
  }
  return corners;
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
    for (const int octaves : {1, 8}) {
      row(fmt::format("{}, {}", basis, octaves == 1 ? "1 octave" : "8 octaves"),
          BenchWorld(noiseRecipe(basis, octaves)), {{}},
          fastNoise2(basis, benchWavelength(octaves), octaves).get());
    }
  }
  const BenchWorld island(*findPreset("island"));
  row("island preset, on land", island, landTiles(island, out),
      fastNoise2("opensimplex2", 512, 8).get());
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
    const std::vector<double> best = race(contenders, 60);
    fmt::print("{:28}{:10.2f}{:>14}{:14.0f}{:>14}\n", name, best[0] * 1e9 / benchCount,
               multiple(best[2], best[0]), best[1] * 1e9 / singles, multiple(best[3], best[1]));
  };

  fmt::print("{:28}{:>10}{:>14}{:>14}{:>14}\n", "Scattered points", "ns/point", "FastNoise2",
             "ns, one alone", "FastNoise2");
  for (const std::string& basis : basisNames()) {
    row(basis + ", 8 octaves", BenchWorld(noiseRecipe(basis, 8)), fastNoise2(basis, 512, 8).get());
  }
  row("island preset", BenchWorld(*findPreset("island")), nullptr);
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
