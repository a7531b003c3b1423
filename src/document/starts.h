#pragma once

#include <array>
#include <string>

#include "engine/recipe/recipe.h"

namespace skerry {

/// What New offers. Unlike presets, these may change from release to release.
enum class Start { Island, Mainland, ImportedMap, Empty };

inline constexpr std::array allStarts = {Start::Island, Start::Mainland, Start::ImportedMap,
                                         Start::Empty};

std::string startTitle(Start start);
/// A sentence or two.
std::string startSummary(Start start);
/// That of ImportedMap has no file yet. See importedMap().
Recipe startRecipe(Start start);

}  // namespace skerry
