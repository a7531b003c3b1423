#include "engine/graph/program.h"

#include <gtest/gtest.h>

#include "engine/graph/cpu_backend.h"
#include "engine/layers/fractal.h"

namespace skerry {
namespace {

Field warpedNoise(const Field& by, std::uint64_t seed) {
  return fractalField({.amplitude = 300, .seed = seed}, Warp{by, by});
}

}  // namespace

TEST(Program, SharesEqualWorkAndReusesRegisters) {
  const auto chain = [] {
    Field field = constantField(1);
    for (int i = 0; i < 20; ++i) field = warpedNoise(field, i);
    return field;
  };
  const std::array twice{chain(), chain()};
  const Program program(twice);
  EXPECT_EQ(program.steps().size(), 21U);
  EXPECT_EQ(program.schedule().registerCount, 2);
  EXPECT_EQ(Program(twice[0]).hash(), Program(twice[1]).hash());
  EXPECT_NE(Program(twice[0]).hash(), Program(warpedNoise(twice[0], 0)).hash());
}

TEST(Program, ATapIsTheFieldAtAnOffset) {
  const Field field = warpedNoise(fractalField({.amplitude = 200}), 1);
  const Vec2 offset{12.5, -70000.25};
  const Field tapped = tap(field, {toCoordinate(offset.x), toCoordinate(offset.y)});
  const std::vector<Vec2> places{{0, 0}, {-3, 65536}, {9e8, -9e8}};
  const std::vector<Vec2> moved{places[0] + offset, places[1] + offset, places[2] + offset};
  const CpuBackend cpu;
  EXPECT_EQ(cpu.sampleAt(Program(tapped), places), cpu.sampleAt(Program(field), moved));
  EXPECT_NE(cpu.sampleAt(Program(tapped), places), cpu.sampleAt(Program(field), places));
}

TEST(Program, AViewDropsOnlyTheOctavesFinerThanItsDetail) {
  const std::array<Coordinate, 3> axis{0, 1234567, 98765432};
  const Samples grid = Samples::grid(axis, axis);
  const CpuBackend cpu;
  std::vector<float> view(grid.count());
  float* const output = view.data();
  cpu.run(Program(fractalField({.wavelengthMetres = 1000, .octaves = 12})), grid, {&output, 1},
          100);
  EXPECT_EQ(view,
            cpu.sample(Program(fractalField({.wavelengthMetres = 1000, .octaves = 4})), grid));
}

}  // namespace skerry
