#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/recipe/recipe.h"

namespace skerry {

inline constexpr const char* defaultPreset = "island";

/// What the window opens on.
inline constexpr const char* showcasePreset = "harbor";

/// Whether a preset is one of format 1, which never changes.
bool isClassicPreset(std::string_view name);

/// In alphabetical order.
std::vector<std::string> presetNames();

/// Ignores case.
std::optional<Recipe> findPreset(std::string_view name);

/// One sentence on a preset in presetNames().
std::string presetSummary(std::string_view name);

}  // namespace skerry
