#pragma once

// Changing bytes seldom leaves a recipe that loads, so this changes its values and lists instead.

#include <nlohmann/json.hpp>
#include <random>

#include "engine/core/error.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {

class RecipeMutation {
 public:
  explicit RecipeMutation(unsigned seed) : random_(seed) {}

  void apply(nlohmann::json& recipe) {
    nlohmann::json& layers = recipe["layers"];
    if (layers.empty() || below(8) == 0) return changeWithin(recipe);
    if (below(5) == 0) return changeList(layers);
    nlohmann::json& layer = layers[below(layers.size())];
    const ParameterTable& table = layerType(layer["type"].get<std::string>()).parameters;
    const Parameter& key = table[below(table.size())];
    for (const char* drawn : {"points", "strokes"}) {
      if (layer.contains(drawn) && below(2) == 0) return changeWithin(layer[drawn]);
    }
    if (!key.choices.empty()) {
      layer[key.name] = key.choices[below(key.choices.size())];
    } else if (layer[key.name].is_number() && below(2) == 0) {
      layer[key.name] = below(2) == 0 ? key.range.low : key.range.high;
    } else {
      changeWithin(layer[key.name]);
    }
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }

  void changeList(nlohmann::json& list) {
    const std::size_t first = below(list.size());
    const std::size_t second = below(list.size());
    switch (below(3)) {
      case 0:
        return list.erase(first);
      case 1:
        return list[first].swap(list[second]);
      default:
        nlohmann::json copy = list[first];
        if (copy.contains("id")) copy.erase("id");
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(second), copy);
    }
  }

  void changeWithin(nlohmann::json& value) {
    constexpr std::array factors = {0.0, -1.0, 1e-9, 1e-3, 0.1, 0.5, 1.0001, 2.0, 10.0, 1e3, 1e5};
    if (value.is_boolean()) {
      value = !value.get<bool>();
    } else if (value.is_number()) {
      value = (value == 0 ? 1 : value.get<double>()) * factors[below(factors.size())];
    } else if (value.is_array() && !value.empty() && value[0].is_structured() && below(3) == 0) {
      changeList(value);
    } else if (value.is_structured() && !value.empty()) {
      changeWithin(*std::next(value.begin(), static_cast<std::ptrdiff_t>(below(value.size()))));
    }
  }

  std::minstd_rand random_;
};

/// Empty if the text is no recipe.
inline std::string mutatedRecipe(std::string_view text, unsigned seed) {
  try {
    nlohmann::json recipe = nlohmann::json::parse(formatRecipe(parseRecipe(text)));
    RecipeMutation(seed).apply(recipe);
    return recipe.dump();
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace skerry
