#include "engine/runtime/caller_recipe.h"

#include <fmt/format.h>

#include <charconv>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {
namespace {

Recipe recipeOrPreset(std::string_view text) {
  if (text.empty() || text.find_first_of("{[\"\n") != std::string_view::npos)
    return parseRecipe(text);
  if (std::optional<Recipe> preset = findPreset(text)) return std::move(*preset);
  if (lowerCase(text).ends_with(".json")) {
    throw InputError(
        fmt::format("the library opens no files: pass the text that is in {}", inQuotes(text)));
  }
  throw InputError(fmt::format("there is no preset named {}; the presets are {}", inQuotes(text),
                               commaList(presetNames())));
}

void applyOverride(Recipe& recipe, std::string_view text) {
  constexpr std::string_view seedKey = "seed=";
  if (!text.starts_with(seedKey)) return applyAssignment(recipe, text, "the override");
  text.remove_prefix(seedKey.size());
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, recipe.seed);
  if (error != std::errc() || stop != end) {
    throw InputError(fmt::format("the seed must be a whole number from 0 to {}, not {}", UINT32_MAX,
                                 inQuotes(text)));
  }
}

}  // namespace

CallerRecipe::CallerRecipe(std::string_view jsonOrPreset, const skerry_options& options)
    : value_(recipeOrPreset(jsonOrPreset)) {
  for (std::size_t i = 0; i < options.override_count; ++i) {
    if (options.overrides == nullptr || options.overrides[i] == nullptr)
      throw InputError(fmt::format("options.overrides[{}] is null", i));
    applyOverride(value_, options.overrides[i]);
  }
}

const std::string& CallerRecipe::json() const {
  const std::scoped_lock lock(mutex_);
  if (json_.empty()) json_ = formatRecipe(value_);
  return json_;
}

}  // namespace skerry
