#pragma once

#include <mutex>

#include "engine/recipe/recipe.h"
#include "skerry/skerry.h"

namespace skerry {

/// The recipe that a caller asked for, with the options' overrides. Threads may share it.
class CallerRecipe {
 public:
  /// Throws InputError.
  CallerRecipe(std::string_view jsonOrPreset, const skerry_options& options);

  const Recipe& value() const { return value_; }
  /// Made when it is first asked for, since brush work can make it long.
  const std::string& json() const;

 private:
  Recipe value_;
  mutable std::mutex mutex_;
  mutable std::string json_;
};

}  // namespace skerry
