// Any text is either refused with one line, or is a recipe that saves, plans, bakes and samples.

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "engine/core/error.h"
#include "engine/core/work.h"
#include "fuzz/recipe_mutation.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  fmt::print(stderr, "not true: {}\n", claim);
  std::abort();
}

// Where the first shape or stroke begins, or else the middle of the region.
Vec2 placeOfInterest(const Recipe& recipe) {
  for (const Layer& layer : recipe.layers) {
    const Drawing drawing = layer.type->footprint.drawing;
    if (drawing == Drawing::None) continue;
    if (drawing == Drawing::Strokes) {
      const auto& strokes = layer.settings.get<Strokes>("strokes");
      if (strokes.size() > 0 && !strokes[0].points.empty()) return strokes[0].points[0];
    } else if (const auto& points = layer.settings.get<PathPoints>("points"); !points.empty()) {
      return points[0].place;
    }
  }
  return recipe.region.get<Vec2>("center");
}

void trySampling(const Plan& plan, Vec2 place) {
  // A cache of its own, so that a failure does not depend on earlier inputs.
  const CpuBackend cpu;
  constexpr double reach = worldLimitMetres - 4000;
  const Vec2 inside{std::clamp(place.x, -reach, reach), std::clamp(place.y, -reach, reach)};
  for (const Raster& raster : {Raster(inside, 600, 4, 4), Raster({100, -reach}, 8000, 2, 2)}) {
    const RasterSamples samples(raster);
    for (const float value : allChannels(plan, samples.grid(), cpu)) {
      require(std::isfinite(value), "values are finite");
    }
    float rough = 0;
    float* const out = &rough;
    cpu.run(plan.program("height"), Samples::grid(raster.columns(0, 1), raster.rows(0, 1)),
            {&out, 1}, 40);
    require(std::isfinite(rough), "a view's heights are finite");
  }
  for (const Course& course : plan.features({squareAbout(inside, 600)}, cpu).courses) {
    for (const CoursePoint& point : course.points) {
      require(std::isfinite(point.place.x + point.place.y + point.level), "courses are finite");
    }
  }
}

void tryRecipe(std::string_view text) {
  const RegistryCase entry{"", parseRecipe(text)};
  try {
    require(parseRecipe(formatRecipe(entry.recipe)) == entry.recipe, "it reads back the same");
  } catch (const InputError&) {
    require(false, "a saved recipe loads");
  }

  // A bake that is given up has still been tried, and one that cannot be is a timeout.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(700);
  const WorkScope scope(
      {.isCancelled = [=] { return std::chrono::steady_clock::now() > deadline; }});
  try {
    trySampling(entry.plan(), placeOfInterest(entry.recipe));
  } catch (const Cancelled&) {
    return;
  }
}

}  // namespace
}  // namespace skerry

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    skerry::tryRecipe({data, size});
  } catch (const skerry::InputError& error) {
    const std::string_view message = error.what();
    skerry::require(!message.empty() && message.find('\n') == std::string_view::npos,
                    "a refusal is one line");
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  const std::string text = seed % 2 == 0 ? skerry::mutatedRecipe({data, size}, seed) : "";
  if (text.empty() || text.size() > room) return LLVMFuzzerMutate(data, size, room);
  return text.copy(data, room);
}
// NOLINTEND(readability-identifier-naming)
