#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "cli/recipe_options.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "engine/core/error.h"
#include "engine/core/raster.h"
#include "engine/graph/cpu_backend.h"
#include "engine/graph/sweep.h"
#include "engine/graph/timing.h"
#include "export/map.h"
#include "formats/source_files.h"
#include "gpu/gpu_backend.h"
#include "measure/comparison.h"

namespace skerry {
namespace {

constexpr int samplesPerCall = 1 << 20;
constexpr int maxComparedSide = 1'000'000;
constexpr std::int64_t maxPicturedSamples = std::int64_t{8193} * 8193;

// One back end's half of the comparison.
struct Side {
  const Backend& backend;
  std::vector<std::vector<float>> planes;
  double milliseconds = 0;
  /// All of the first plane, if a picture is wanted.
  std::vector<float> kept;

  void sample(const Program& program, const Samples& samples) {
    planes.resize(program.outputs().size());
    std::vector<float*> outputs;
    for (std::vector<float>& plane : planes) {
      plane.resize(samples.count());
      outputs.push_back(plane.data());
    }
    milliseconds += millisecondsToRun(backend, program, samples, outputs);
  }
};

Raster comparedRaster(const Arguments& arguments, const Recipe& recipe) {
  std::array size = {Raster::defaultSide, Raster::defaultSide};
  if (arguments.has("--size")) size = countsOf(arguments, "--size", "WxH");
  const bool tooLargeToPicture = std::int64_t{size[0]} * size[1] > maxPicturedSamples;
  if (std::max(size[0], size[1]) > maxComparedSide ||
      (arguments.has("--output") && tooLargeToPicture)) {
    throw InputError(fmt::format("a size of {}x{} is too large to {}", size[0], size[1],
                                 arguments.has("--output") ? "save as a picture" : "compare"));
  }
  return {recipe.region.get<Vec2>("center"), recipe.region.number("extent"), size[0], size[1]};
}

// A map such as `normal` is compared in every channel that it is made from.
Comparison compareSides(const Plan& plan, const std::vector<std::string>& channels,
                        const Raster& raster, bool keepsSamples, std::array<Side, 2>& sides) {
  const Program program = plan.program(channels);
  const ChannelKind kind = plan.channel(channels.front()).kind;
  if (const std::string slowness = slownessOf(program, raster); !slowness.empty()) {
    printWarning(slowness);
  }
  const std::vector<Coordinate> columns = raster.columns(0, raster.width());
  const int rowsPerCall = std::max(samplesPerCall / raster.width(), 1);
  Comparison total;
  BakeClaim claim({});
  for (int row = 0; row < raster.height(); row += rowsPerCall) {
    claim.narrowTo({claimFor(program, {{raster.x(0), raster.y(raster.height() - 1)},
                                       {raster.x(raster.width() - 1), raster.y(row)}})});
    const auto rows = raster.rows(row, std::min(rowsPerCall, raster.height() - row));
    const Samples grid = Samples::grid(columns, rows);
    // Untimed runs make the bakes, which both sides share, and compile the shaders.
    Side{sides[0].backend}.sample(program, grid);
    if (row == 0) Side{sides[1].backend}.sample(program, grid);
    for (Side& side : sides) {
      side.sample(program, grid);
      if (keepsSamples)
        side.kept.insert(side.kept.end(), side.planes[0].begin(), side.planes[0].end());
    }
    for (std::size_t k = 0; k < channels.size(); ++k) {
      total += compareSamples(sides[0].planes[k], sides[1].planes[k], kind);
    }
  }
  return total;
}

Picture sideBySide(const std::array<Picture, 3>& panels) {
  Picture whole = {.width = 3 * panels[0].width, .height = panels[0].height};
  const std::ptrdiff_t rowBytes = std::ptrdiff_t{3} * panels[0].width;
  for (int row = 0; row < whole.height; ++row) {
    for (const Picture& panel : panels) {
      const auto start = panel.bytes.begin() + row * rowBytes;
      whole.bytes.insert(whole.bytes.end(), start, start + rowBytes);
    }
  }
  return whole;
}

void printAsJson(const Comparison& result, const std::array<Side, 2>& sides, bool isSoftware) {
  const nlohmann::ordered_json json = {
      {"samples", result.samples},           {"differing", result.differing},
      {"max_abs_error", result.maxAbsError}, {"cpu_ms", sides[0].milliseconds},
      {"gpu_ms", sides[1].milliseconds},     {"renderer", sides[1].backend.name()},
      {"software_renderer", isSoftware},     {"cpu", sides[0].backend.name()}};
  fmt::print("{}\n", json.dump());
}

void printAsText(const Comparison& result, const std::array<Side, 2>& sides, bool isSoftware,
                 const Channel& channel) {
  fmt::print("CPU: {:.2f} ms on one thread, {}\n", sides[0].milliseconds, sides[0].backend.name());
  fmt::print("GPU: {:.2f} ms on {}{}\n", sides[1].milliseconds, sides[1].backend.name(),
             isSoftware ? ", a software renderer rather than a real GPU" : "");
  fmt::print("{} of {} samples differ; the largest error is {:g}{}{}\n", result.differing,
             result.samples, result.maxAbsError, channel.unit.empty() ? "" : " ", channel.unit);
}

int runCompare(const Arguments& arguments) {
  LoadedRecipe loaded = recipeOf(arguments);
  applyRegion(arguments, loaded.recipe);
  const bool savesPicture = arguments.has("--output");
  if (savesPicture) {
    checkPictureName(arguments.text("--output"));
    SourceFiles(loaded).checkIsNone(arguments.text("--output"));
  }
  const Plan plan = compileWithWarnings(loaded);
  const Raster raster = comparedRaster(arguments, loaded.recipe);
  const Map map =
      findMaps(plan, arguments.text("--map", "height"), NormalConvention::OpenGl).front();
  const auto channels = map.kind == MapKind::Material ? std::vector{map.name} : map.channels;
  const double tolerance = arguments.has("--tolerance") ? numberOf(arguments, "--tolerance") : 0;
  if (tolerance < 0)
    throw InputError(fmt::format("--tolerance must be 0 or more, not {}", tolerance));

  const bool isScalar = backendKindOf(arguments) == BackendKind::Scalar;
  const auto bakes = std::make_shared<BakeCache>();
  const CpuBackend cpu(bakes, isScalar ? Target::Scalar : bestTarget());
  const GpuBackend gpu(bakes);
  std::array sides = {Side{cpu}, Side{gpu}};
  const Comparison result = compareSides(plan, channels, raster, savesPicture, sides);

  const Channel& channel = plan.channel(channels.front());
  if (savesPicture) {
    const int width = raster.width();
    savePicture(sideBySide({channelPicture(sides[0].kept, width, channel),
                            channelPicture(sides[1].kept, width, channel),
                            differencePicture(sides[0].kept, sides[1].kept, width, channel.kind)}),
                arguments.text("--output"));
  }
  if (arguments.has("--json")) {
    printAsJson(result, sides, gpu.isSoftware());
  } else {
    printAsText(result, sides, gpu.isSoftware(), channel);
  }
  const bool agrees = tolerance == 0 ? result.differing == 0 : result.maxAbsError <= tolerance;
  return agrees ? 0 : 1;
}

}  // namespace

Command compareCommand() {
  const std::vector<Option> own = {
      {"--tolerance", "E", "The largest error that still exits with status 0 (0)"},
      {"-o,--output", "FILE", "Save CPU, GPU and difference side by side as .png or .jpg"},
      {"--json", "", "Print the figures as JSON"},
  };
  return {.name = "compare",
          .summary = "Compute a region on the CPU and on the GPU, and count the differences",
          .options = withRecipeOptions(withRegionOptions(own)),
          .examples = {"skerry compare perlin", "skerry compare landmass --map color -o both.png"},
          .run = runCompare};
}

}  // namespace skerry
