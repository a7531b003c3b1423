#include <unistd.h>

#include "bench/noise/race.h"
#include "engine/recipe/presets.h"
#include "export/export.h"
#include "gpu/gpu_backend.h"
#include "support/sampling.h"

namespace skerry {
namespace {

void countDispatches(const GpuBackend& gpu) {
  const auto file =
      std::filesystem::temp_directory_path() / fmt::format("skerry-bench-{}.r32", getpid());
  fmt::print("\n{:20}{:>12}\n", "A 2049x2049 export", "dispatches");
  for (const char* name : {"island", "archipelago", "alps"}) {
    const std::size_t before = gpu.dispatchCount();
    runExport({.recipe = *findPreset(name), .output = file, .width = 2049, .height = 2049}, gpu);
    fmt::print("{:20}{:12}\n", name, gpu.dispatchCount() - before);
  }
  std::filesystem::remove(file);
}

}  // namespace

void benchGpu() {
  const auto bakes = std::make_shared<BakeCache>();
  const GpuBackend gpu(bakes);
  const CpuBackend cpu(bakes);
  fmt::print("{}{}\n", gpu.name(), gpu.isSoftware() ? ": a software renderer, not a GPU" : "");
  fmt::print("{:20}{:>12}{:>14}{:>12}\n", "1024x1024 heights", "ns/sample", "one CPU core",
             "differing");
  for (const std::string& name : presetNames()) {
    const Recipe recipe = *findPreset(name);
    const Program program = Plan(recipe).program("height");
    const Raster raster({}, recipe.region.number("extent"), 1024, 1024);
    std::vector<float> ours;
    std::vector<float> reference;
    const std::vector<double> best = race({[&] { ours = valuesOn(raster, program, gpu); },
                                           [&] { reference = valuesOn(raster, program, cpu); }},
                                          2);
    fmt::print("{:20}{:12.2f}{:13.3f}x{:12}\n", name,
               best[0] * 1e9 / static_cast<double>(ours.size()), best[1] / best[0],
               countDifferingBits(ours, reference));
  }
  countDispatches(gpu);
}

}  // namespace skerry
