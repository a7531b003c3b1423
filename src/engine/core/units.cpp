#include "engine/core/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/text.h"

namespace skerry {
namespace {

double powerOfTenBelow(double value) {
  return std::pow(10.0, std::floor(std::log10(value)));
}

bool hasLogarithmicSlider(const Parameter& parameter) {
  return parameter.logarithmic && parameter.sliderRange.low > 0;
}

}  // namespace

double roundStep(double limit) {
  const double power = powerOfTenBelow(limit);
  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

double roundedTo(double value, double precision) {
  const double power = powerOfTenBelow(precision);
  // Dividing by a whole number gives the double nearest to the decimal; multiplying by 0.01 may
  // not.
  const double parts = std::round(1 / power);
  return (power < 1 ? std::round(value * parts) / parts : std::round(value / power) * power) + 0.0;
}

std::string formatDecimal(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0 && std::isfinite(value)) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

std::string formatQuantity(double value, std::string_view unit) {
  if (unit == "m" && std::abs(value) >= 10000) return formatQuantity(value / 1000, "km");
  if (unit == "degrees") unit = "°";
  const double magnitude = std::isnormal(value) ? std::floor(std::log10(std::abs(value))) : 0;
  const int decimals = std::clamp(3 - static_cast<int>(magnitude), 0, 12);
  const bool spaced = !unit.empty() && unit != "°" && unit != "%";
  return fmt::format("{}{}{}", formatDecimal(value, decimals), spaced ? " " : "", unit);
}

std::string formatCount(std::size_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::optional<double> parseQuantity(std::string_view text, std::string_view unit) {
  std::string plain = lowerCase(text);
  std::erase(plain, ' ');
  if (const std::size_t comma = plain.find(','); comma != std::string::npos) {
    // "1,500" is one and a half to some people and fifteen hundred to others.
    const std::size_t end =
        std::min(plain.find_first_not_of("0123456789", comma + 1), plain.size());
    if (end - comma == 4 && plain.find_first_of("123456789") < comma) return std::nullopt;
    plain[comma] = '.';
  }
  if (plain.starts_with('+')) plain.erase(0, 1);

  double value = 0;
  const std::size_t length = readLeadingNumber(plain, value);
  if (length == 0) return std::nullopt;
  const std::string_view suffix = std::string_view(plain).substr(length);
  if (suffix.empty() || suffix == lowerCase(unit)) return value;
  if (unit == "m" && suffix == "km") return value * 1000;
  return std::nullopt;
}

std::string displayName(std::string_view key) {
  static const std::map<std::string_view, std::string> spelled = {
      {"center", "Centre"},
      {"fbm", "fBm"},
      {"opensimplex2", "OpenSimplex2"},
      {"opensimplex2s", "OpenSimplex2S"},
      {"bcc", "BCC"},
      {"bcc_bump", "BCC bump"},
      {"cpu", "CPU"},
      {"fcc", "FCC"},
      {"gpu", "GPU"},
      {"lsystem", "L-system"},
      {"poincare", "Poincaré"},
      {"cpu_ms", "CPU ms"},
      {"gpu_ms", "GPU ms"},
      {"center_x", "Centre x"},
      {"center_y", "Centre y"}};
  if (spelled.contains(key)) return spelled.at(key);
  if (key.ends_with("_3d") || key.ends_with("_4d")) {
    return fmt::format("{} {}D", displayName(key.substr(0, key.size() - 3)), key[key.size() - 2]);
  }
  std::string name(key);
  std::replace(name.begin(), name.end(), '_', ' ');
  for (const std::string_view stem : {"color", "neighbor"}) {
    if (const std::size_t at = name.find(stem); at != std::string::npos)
      name.insert(at + stem.size() - 1, 1, 'u');
  }
  if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  }
  return name;
}

double sliderPosition(const Parameter& parameter, double value) {
  const auto [low, high] = parameter.sliderRange;
  value = std::clamp(value, low, high);
  if (hasLogarithmicSlider(parameter)) return std::log(value / low) / std::log(high / low);
  return (value - low) / (high - low);
}

double sliderValue(const Parameter& parameter, double position) {
  const auto [low, high] = parameter.sliderRange;
  if (position <= 0) return low;
  if (position >= 1) return high;
  const bool logarithmic = hasLogarithmicSlider(parameter);
  const double value =
      logarithmic ? low * std::pow(high / low, position) : low + (high - low) * position;
  const double precision = parameter.type == ParameterType::Integer ? 1
                           : logarithmic                            ? value / 100
                                                                    : (high - low) / 500;
  return std::clamp(roundedTo(value, precision), low, high);
}

}  // namespace skerry
