#include <thread>

#include "support/counted_bakes.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

class ExportedBakes : public ExportTest {
 protected:
  ExportedBakes() {
    request.recipe = smallIslands();
    set("region.extent=4000");
    request.map = "color";
    request.output = "out.png";
  }

  std::size_t bakesWith(std::size_t cacheBytes) {
    return bakesMade(cacheBytes, [&](const CpuBackend& own) { runExport(request, own); });
  }
};

TEST_F(ExportedBakes, AreMadeOnceEachAndNeverMoreForFewerSamples) {
  std::size_t coarser = 10;
  for (const int side : {9, 33, 257}) {
    setSize(side, side);
    const std::size_t made = bakesWith(1);
    EXPECT_EQ(made, bakesWith(roomyCacheBytes)) << side;
    EXPECT_GE(made, std::exchange(coarser, made)) << side;
  }
}

TEST_F(ExportedBakes, AreMadeOnceEachAcrossTilesAndThePassesOfAMesh) {
  request = {.recipe = request.recipe,
             .output = "out",
             .width = 9,
             .engine = Engine::Blender,
             .tiles = Tiling{.columns = 3, .rows = 3}};
  EXPECT_EQ(bakesWith(1), bakesWith(roomyCacheBytes));
}

TEST_F(ExportedBakes, UseEveryThreadEvenForOneIslandAndFewSamples) {
  setLayers(R"({"type": "islands", "cells": 40000})");
  setSize(3, 3);
  request.threads = 3;
  // The bake dawdles until three threads have reported on it.
  std::set<std::thread::id> threads;
  const auto note = [&](double) {
    threads.insert(std::this_thread::get_id());
    if (threads.size() < 3) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  };
  runExport(request, cpu, {.onProgress = note});
  EXPECT_GE(threads.size(), 3U);
}

TEST_F(ExportedBakes, ShowProgressAndStopBeforeTheFirstIsFinished) {
  setLayers(R"({"type": "islands", "cells": 40000})");
  setSize(3, 3);
  std::vector<double> fractions;
  const ExportMonitor monitor = {
      .onProgress = [&](double done) { fractions.push_back(done); },
      .isCancelled = [&] { return !fractions.empty() && fractions.back() > 0.2; }};
  EXPECT_THROW(runExport(request, cpu, monitor), Cancelled);
  EXPECT_GT(fractions.size(), 20U);
  EXPECT_TRUE(std::is_sorted(fractions.begin(), fractions.end()));
  EXPECT_EQ(cpu.bakes().statistics().made, 0U);
  EXPECT_THAT(namesIn(), IsEmpty());
}

}  // namespace
}  // namespace skerry
