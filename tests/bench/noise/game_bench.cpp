// What a game asks of the C API: whole chunks, distant land, and physics.

#include <fmt/format.h>

#include "bench/noise/bench_world.h"
#include "bench/noise/race.h"
#include "engine/recipe/presets.h"

namespace skerry {
namespace {

constexpr int benchChunkSide = 65;
constexpr std::array wholeChunk{"height", "normal_x", "normal_y",   "normal_z",
                                "color",  "biome",    "water_level"};
constexpr std::array heightAlone{"height"};

void benchColdChunk() {
  constexpr double step = 2000;
  std::vector<float> out;
  const auto cold = [&](double detail) {
    return [&out, detail] {
      BenchWorld(*findPreset("archipelago"))
          .chunk(heightAlone, Vec2{-32, 32} * step, step, benchChunkSide, detail, out);
    };
  };
  const double rough = race({cold(step)}, 5, processSeconds)[0];
  const double exact = race({cold(0)}, 1, processSeconds)[0];
  fmt::print("\nA cold archipelago chunk, 2 km a step: {:.0f} ms, and {:.1f} s exactly: {:.0f}x\n",
             rough * 1e3, exact, exact / rough);
}

}  // namespace

void benchChunks() {
  fmt::print("{:20}{:>12}{:>16}{:>10}\n", "65x65 chunks", "height, us", "7 channels, us", "ratio");
  std::vector<float> out;
  for (const char* preset : {"island", "alps"}) {
    const BenchWorld world(*findPreset(preset));
    const std::vector<Vec2> corners = world.landTiles();
    for (const double step : {1, 2, 8}) {
      std::array<double, 2> seconds{};
      for (const Vec2 corner : corners) {
        const std::vector<double> best =
            race({[&] { world.chunk(heightAlone, corner, step, benchChunkSide, 0, out); },
                  [&] { world.chunk(wholeChunk, corner, step, benchChunkSide, 0, out); }},
                 6);
        for (const int k : {0, 1}) seconds[k] += best[k] / static_cast<double>(corners.size());
      }
      fmt::print("{:20}{:12.0f}{:16.0f}{:9.2f}x\n", fmt::format("{} at {} m", preset, step),
                 seconds[0] * 1e6, seconds[1] * 1e6, seconds[1] / seconds[0]);
    }
  }
}

void benchDetail() {
  fmt::print("{:24}{:>10}{:>10}{:>10}\n", "Error in height, m", "mean", "rms", "worst");
  constexpr int side = 192;
  for (const char* preset : {"island", "archipelago", "alps"}) {
    const Recipe recipe = *findPreset(preset);
    const BenchWorld world(recipe);
    const double extent = recipe.region.number("extent");
    const auto heightsWith = [&](double detail) {
      std::vector<float> heights;
      world.chunk(heightAlone, Vec2{-0.5, 0.5} * extent, extent / side, side, detail, heights);
      return heights;
    };
    const std::vector<float> exact = heightsWith(0);
    for (const double detail : {4, 16, 64, 256, 1024, 4096}) {
      const std::vector<float> rough = heightsWith(detail);
      double sum = 0;
      double squares = 0;
      double worst = 0;
      for (std::size_t i = 0; i < exact.size(); ++i) {
        const double error = rough[i] - exact[i];
        sum += error;
        squares += error * error;
        worst = std::max(worst, std::abs(error));
      }
      fmt::print("{:24}{:10.2f}{:10.2f}{:10.1f}\n", fmt::format("{}, {} m", preset, detail),
                 sum / side / side, std::sqrt(squares) / side, worst);
    }
  }
  benchColdChunk();
}

void benchPhysics() {
  fmt::print("{:12}{:>16}{:>16}{:>20}{:>12}\n", "us", "a ray down", "a 100 m ray", "bounds of 64 m",
             "slack, m");
  for (const char* preset : {"island", "alps"}) {
    const BenchWorld world(*findPreset(preset));
    const std::vector<Vec2> corners = world.landTiles();
    std::array<double, 4> totals{};
    for (const Vec2 at : corners) {
      std::vector<float> heights;
      world.chunk(heightAlone, at, 0.25, 257, 0, heights);
      const auto [lowest, highest] = std::ranges::minmax(heights);
      const std::array origin{at.x, at.y, highest + 60.0};
      skerry_hit hit;
      Range bounds;
      const auto cast = [&](std::array<double, 3> way) {
        return [&, way] {
          BenchWorld::check(skerry_cast_ray(world.get(), origin.data(), way.data(), 100, &hit));
        };
      };
      const auto bound = [&] {
        BenchWorld::check(skerry_height_bounds(world.get(), at.x, at.y - 64, at.x + 64, at.y,
                                               &bounds.low, &bounds.high));
      };
      const std::vector<double> best = race({cast({0, 0, -1}), cast({1, -1, 0}), bound}, 4);
      for (const int k : {0, 1, 2}) totals[k] += best[k] * 1e6;
      totals[3] += (bounds.high - highest + lowest - bounds.low) / 2;
    }
    for (double& total : totals) total /= static_cast<double>(corners.size());
    fmt::print("{:12}{:16.0f}{:16.0f}{:20.0f}{:12.2f}\n", preset, totals[0], totals[1], totals[2],
               totals[3]);
  }
}

}  // namespace skerry
