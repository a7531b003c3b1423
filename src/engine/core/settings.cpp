#include "engine/core/settings.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {

Settings::Settings(const ParameterTable& table) : table_(&table) {
  for (const Parameter& entry : table) values_.push_back(entry.defaultValue);
}

bool Settings::has(std::string_view key) const {
  return std::any_of(table_->begin(), table_->end(),
                     [&](const Parameter& entry) { return entry.name == key; });
}

void Settings::set(std::string_view key, Setting value) {
  const std::size_t index = indexOf(key);
  values_[index] = (*table_)[index].checked(std::move(value));
}

void Settings::setClamped(std::string_view key, double value) {
  const Range range = parameter(key).range;
  set(key, std::clamp(value, range.low, range.high));
}

unsigned Settings::choiceIndex(std::string_view key) const {
  const std::vector<std::string>& choices = parameter(key).choices;
  return static_cast<unsigned>(std::find(choices.begin(), choices.end(), text(key)) -
                               choices.begin());
}

bool Settings::applies(const Parameter& candidate) const {
  if (candidate.conditionKey.empty()) return true;
  const std::vector<std::string>& wanted = candidate.conditionValues;
  return applies(parameter(candidate.conditionKey)) &&
         std::count(wanted.begin(), wanted.end(), text(candidate.conditionKey)) > 0;
}

std::size_t Settings::indexOf(std::string_view key) const {
  for (std::size_t i = 0; i < table_->size(); ++i) {
    if ((*table_)[i].name == key) return i;
  }
  std::vector<std::string> names;
  for (const Parameter& entry : *table_) names.push_back(entry.name);
  throw InputError(
      fmt::format("unknown key {}; did you mean \"{}\"?", inQuotes(key), nearestWord(key, names)));
}

}  // namespace skerry
