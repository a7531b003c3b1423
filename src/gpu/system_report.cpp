#include "gpu/system_report.h"

#include <fmt/format.h>
#include <glad/gl.h>

#include <bit>

#include "engine/core/error.h"
#include "engine/core/raster.h"
#include "engine/graph/cpu_backend.h"
#include "engine/recipe/plan.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "gpu/gpu_backend.h"
#include "platform/process.h"

namespace skerry {
namespace {

constexpr const char* driverLabel = "OpenGL";
constexpr const char* gpuLabel = "GPU terrain";

std::string compilerName() {
#if defined(__clang__)
  return fmt::format("Clang {}.{}", __clang_major__, __clang_minor__);
#elif defined(__GNUC__)
  return fmt::format("GCC {}", __VERSION__);
#else
  return fmt::format("MSVC {}", _MSC_VER);
#endif
}

std::string glText(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
}

// Every channel in turn.
std::vector<float> sampledOn(const Backend& backend, const Plan& plan, const Raster& raster) {
  std::vector<std::string> names;
  for (const Channel& channel : plan.channels()) names.push_back(channel.name);
  const std::vector<Coordinate> columns = raster.columns(0, raster.width());
  const std::vector<Coordinate> rows = raster.rows(0, raster.height());
  const Samples grid = Samples::grid(columns, rows);
  std::vector<float> values(names.size() * grid.count());
  std::vector<float*> planes(names.size());
  for (std::size_t k = 0; k < planes.size(); ++k) planes[k] = &values[k * grid.count()];
  backend.run(plan.program(names), grid, planes, 0);
  return values;
}

}  // namespace

SystemReport describeSystem() {
  return {{"Skerry", fmt::format("{}, recipe format {}", SKERRY_VERSION, recipeFormatVersion)},
          {"Built with", compilerName()},
          {"System", systemName()},
          {"CPU terrain", fmt::format("{}, {} threads", targetName(bestTarget()), usableCores())}};
}

ReportLine describeDriver() {
  return {driverLabel, fmt::format("{}, on {} from {}", glText(GL_VERSION), glText(GL_RENDERER),
                                   glText(GL_VENDOR))};
}

ReportLine checkGpu(const Backend& gpu) {
  // Between them they have noise, erosion of both kinds, rivers, biomes and drawn features.
  constexpr const char* presets[] = {"island", "alps", "harbor"};
  constexpr int side = 65;
  constexpr double extentMetres = 3000;
  std::size_t total = 0;
  std::size_t differing = 0;
  try {
    const CpuBackend cpu;
    for (const char* name : presets) {
      const Recipe recipe = findPreset(name).value();
      const Plan plan(recipe, nullptr);
      const Raster raster(recipe.region.get<Vec2>("center"), extentMetres, side, side);
      const std::vector<float> expected = sampledOn(cpu, plan, raster);
      const std::vector<float> found = sampledOn(gpu, plan, raster);
      total += expected.size();
      for (std::size_t i = 0; i < expected.size(); ++i) {
        differing +=
            std::bit_cast<std::uint32_t>(found[i]) != std::bit_cast<std::uint32_t>(expected[i]);
      }
    }
  } catch (const Failure& failure) {
    return {gpuLabel, fmt::format("does not work: {}", failure.what())};
  }
  if (differing == 0)
    return {gpuLabel, fmt::format("matches the CPU in all {} values tried", total)};
  return {gpuLabel, fmt::format("differs from the CPU in {} of {} values", differing, total)};
}

ReportLine describeMissingGpu(const std::string& problem) {
  return {gpuLabel, "not available: " + problem};
}

SystemReport reportWithoutWindow() {
  SystemReport report = describeSystem();
  try {
    const std::unique_ptr<GlContext> context = makeHeadlessContext();
    report.push_back(describeDriver());
  } catch (const Failure& failure) {
    report.push_back({driverLabel, fmt::format("not available: {}", failure.what())});
  }
  try {
    report.push_back(checkGpu(GpuBackend()));
  } catch (const Failure& failure) {
    report.push_back(describeMissingGpu(failure.what()));
  }
  return report;
}

std::string formatReport(const SystemReport& report) {
  std::string text;
  for (const ReportLine& line : report) text += fmt::format("{:<13}{}\n", line.label, line.text);
  return text;
}

}  // namespace skerry
