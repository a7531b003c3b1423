#pragma once

// JSON text and single values, for recipe_json.cpp.

#include <nlohmann/json.hpp>

#include "engine/core/parameter.h"

namespace skerry {

using RecipeJson = nlohmann::ordered_json;

/// Accepts comments and a byte-order mark. Throws InputError, with the line and column, on bad
/// syntax, and also on a repeated key or deep nesting.
RecipeJson parseStrictJson(std::string_view text);

/// A value for a message: "the text "4"", "a list".
std::string describeJson(const RecipeJson& value);

/// Checks only the shape of the value. Throws InputError.
Setting settingFromJson(const Parameter& parameter, const RecipeJson& value);

}  // namespace skerry
