// Any text is either refused with one line, or is a recipe that saves, plans and samples.

#include <algorithm>
#include <cstdlib>

#include "engine/core/error.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  fmt::print(stderr, "not true: {}\n", claim);
  std::abort();
}

void tryRecipe(std::string_view text) {
  const RegistryCase entry{"", parseRecipe(text)};
  try {
    require(parseRecipe(formatRecipe(entry.recipe)) == entry.recipe, "it reads back the same");
  } catch (const InputError&) {
    require(false, "a saved recipe loads");
  }

  const Plan plan = entry.plan();
  // Bakes would take nearly all the time. The property tests try them.
  const Program program = plan.program("color");
  const auto bakes = [](const Step& step) { return step.node->passes != nullptr; };
  if (std::any_of(program.steps().begin(), program.steps().end(), bakes)) return;
  static const RasterSamples samples(Raster({100, -1e9 + 4000}, 8000, 2, 2));
  for (const float value : allChannels(plan, samples.grid(), sharedCpu())) {
    require(std::isfinite(value), "values are finite");
  }
}

}  // namespace
}  // namespace skerry

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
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
