#pragma once

#include <string>
#include <variant>

namespace skerry {

/// A measurement that comes with a picture. Its name is a JSON key.
struct Figure {
  std::string name;
  std::variant<double, std::string> value;
  std::string unit;

  /// For people, with the unit.
  std::string text() const;
};

}  // namespace skerry
