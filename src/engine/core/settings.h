#pragma once

#include <string_view>
#include <vector>

#include "engine/core/parameter.h"

namespace skerry {

/// A valid value for every parameter of one table. The table must outlive it.
class Settings {
 public:
  /// All defaults.
  explicit Settings(const ParameterTable& table);

  const ParameterTable& table() const { return *table_; }
  bool has(std::string_view key) const;

  // An unknown key throws InputError, naming the nearest valid one.
  const Parameter& parameter(std::string_view key) const { return (*table_)[indexOf(key)]; }
  const Setting& operator[](std::string_view key) const { return values_[indexOf(key)]; }

  /// Throws InputError, and changes nothing, if the value is not allowed.
  void set(std::string_view key, Setting value);

  /// Sets a number to the nearest value in its range.
  void setClamped(std::string_view key, double value);

  template <typename T>
  const T& get(std::string_view key) const {
    return std::get<T>((*this)[key]);
  }
  bool flag(std::string_view key) const { return get<bool>(key); }
  double number(std::string_view key) const { return get<double>(key); }
  int integer(std::string_view key) const { return static_cast<int>(number(key)); }
  /// A choice, channel or text.
  const std::string& text(std::string_view key) const { return get<std::string>(key); }
  /// The position of a choice in its parameter's list.
  unsigned choiceIndex(std::string_view key) const;

  /// Whether the parameter has an effect with the present choices.
  bool applies(const Parameter& candidate) const;

  bool operator==(const Settings&) const = default;

 private:
  std::size_t indexOf(std::string_view key) const;

  const ParameterTable* table_;
  std::vector<Setting> values_;
};

}  // namespace skerry
