#include <gtest/gtest.h>

#include "support/registry_cases.h"

namespace skerry {

TEST(Bakes, AnEditRedoesOnlyThoseAtOrAfterItsLayer) {
  Recipe recipe = *findPreset("island");
  const CpuBackend cpu;
  const auto bakesAfter = [&](const char* assignment) {
    applyAssignment(recipe, assignment);
    const std::size_t before = cpu.bakes().statistics().made;
    valuesOn(Raster({}, 9000, 32, 32), Plan(recipe).program("color"), cpu);
    return cpu.bakes().statistics().made - before;
  };
  // The cells, the relief drawn from them, and the rivers.
  EXPECT_EQ(bakesAfter("islands.cells=3000"), 3U);
  EXPECT_EQ(bakesAfter("islands.height=700"), 2U);
  EXPECT_EQ(bakesAfter("erosion.strength=0.3"), 1U);
  EXPECT_EQ(bakesAfter("rivers.width=9"), 1U);
  EXPECT_EQ(bakesAfter("rivers.bank_slope=1"), 0U);
  EXPECT_EQ(bakesAfter("climate.rainfall=80"), 0U);
  EXPECT_EQ(bakesAfter("islands.label=Home"), 0U);
}

TEST(Bakes, PreparingARegionLeavesNoneToMake) {
  const Plan plan(*findPreset("archipelago"));
  const CpuBackend cpu;
  plan.prepare({{2000, 2000}, {9000, 9000}}, cpu);
  const std::size_t made = cpu.bakes().statistics().made;
  EXPECT_GT(made, 3U);
  allChannels(plan, RasterSamples(Raster({5500, 5500}, 7000, 99, 99)).grid(), cpu);
  EXPECT_EQ(cpu.bakes().statistics().made, made);
}

TEST(Bakes, PreparingARegionCoversThePivotsAroundIt) {
  const Plan plan(recipeOfLayers(
      R"({"type": "islands", "cells": 500}, {"type": "gabor_erosion", "style": "rounded"})"));
  const CpuBackend cpu;
  plan.prepare({{4200, -10}, {4220, 10}}, cpu);
  const CpuBackend unprepared;
  valuesOn(Raster({4210, 0}, 20, 3, 3), plan.program("height"), unprepared);
  ASSERT_GT(unprepared.bakes().statistics().made, 0U);
  EXPECT_EQ(cpu.bakes().statistics().made, unprepared.bakes().statistics().made);
}

TEST(Bakes, OverlappingRegionsAgreeAcrossIslandsAndAfterEviction) {
  const Program program =
      RegistryCase{"", recipeAround(layerType("rivers"))}.plan().program("height");
  const std::vector<float> whole = valuesOn(Raster({}, 12800, 257, 257), program);

  // Room for one bake at a time, made by another instruction set.
  const CpuBackend cramped(std::make_shared<BakeCache>(1), Target::Scalar);
  const Raster part({3200, -3200}, 9600, 193, 193);
  const std::vector<float> values = valuesOn(part, program, cramped);
  for (std::size_t row = 0; row < 161; ++row) {
    ASSERT_EQ(countDifferingBits(std::span(values).subspan(row * 193, 161),
                                 std::span(whole).subspan((row + 96) * 257 + 96, 161)),
              0U);
  }
  const CpuBackend roomy;
  valuesOn(part, program, roomy);
  EXPECT_GT(roomy.bakes().statistics().made, 9U);
  EXPECT_EQ(cramped.bakes().statistics().made, roomy.bakes().statistics().made);
}

}  // namespace skerry
