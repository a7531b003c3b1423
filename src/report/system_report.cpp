#include "report/system_report.h"

#include <fmt/format.h>
#include <glad/gl.h>

#include "engine/core/error.h"
#include "engine/core/raster.h"
#include "engine/graph/cpu_backend.h"
#include "engine/recipe/plan.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "engine/recipe/terrain.h"
#include "gpu/gpu_backend.h"
#include "measure/comparison.h"
#include "platform/process.h"

namespace skerry {
namespace {

constexpr const char* driverLabel = "OpenGL";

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

Comparison compareEveryChannel(const Backend& cpu, const Backend& gpu, const Recipe& recipe) {
  constexpr int side = 65;
  constexpr double extentMetres = 3000;
  const Plan plan(recipe, nullptr);
  std::vector<std::string> names;
  for (const Channel& channel : plan.channels()) names.push_back(channel.name);
  const Program program = plan.program(names);
  const Raster raster(recipe.region.get<Vec2>("center"), extentMetres, side, side);
  const std::vector<Coordinate> columns = raster.columns(0, side);
  const std::vector<Coordinate> rows = raster.rows(0, side);
  const auto expected = samplePlanes(cpu, program, Samples::grid(columns, rows), 0);
  const auto found = samplePlanes(gpu, program, Samples::grid(columns, rows), 0);
  Comparison total;
  for (std::size_t k = 0; k < names.size(); ++k) total += compareSamples(expected[k], found[k]);
  return total;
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

ReportLine checkGpu(const Backend& cpu, const Backend& gpu) {
  Comparison total;
  try {
    // Between them they have noise, erosion of both kinds, rivers, biomes and drawn features.
    for (const char* name : {"island", "alps", "harbor"})
      total += compareEveryChannel(cpu, gpu, findPreset(name).value());
  } catch (const Failure& failure) {
    return {gpuReportLabel, fmt::format("does not work: {}", failure.what())};
  }
  if (total.differing == 0)
    return {gpuReportLabel, fmt::format("matches the CPU in all {} values tried", total.samples)};
  return {gpuReportLabel,
          fmt::format("differs from the CPU in {} of {} values", total.differing, total.samples)};
}

ReportLine describeMissingGpu(const std::string& problem) {
  return {gpuReportLabel, "not available: " + problem};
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
    const auto bakes = std::make_shared<BakeCache>();
    report.push_back(checkGpu(CpuBackend(bakes), GpuBackend(bakes)));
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
