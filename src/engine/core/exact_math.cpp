#include "engine/core/exact_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace skerry::exact {
namespace {

constexpr auto inverseFactorials = [] {
  std::array<double, 18> values{1};
  for (std::size_t n = 1; n < values.size(); ++n)
    values[n] = values[n - 1] / static_cast<double>(n);
  return values;
}();

double log2(double value) {
  int exponent = 0;
  // In [√½, √2), where the series of 2·artanh converges quickly.
  const double mantissa = std::frexp(value * std::numbers::sqrt2, &exponent) * std::numbers::sqrt2;
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int n = 17; n > 0; n -= 2) series = series * ratio * ratio + 1.0 / n;
  return exponent - 1 + 2 * ratio * series * std::numbers::log2e;
}

}  // namespace

double sinTurns(double turns) {
  // Fold onto the quarter turn either side of 0.
  const double fromCrest = turns - 0.25 - std::floor(turns + 0.25);
  const double angle = (0.25 - std::abs(fromCrest)) * 2 * std::numbers::pi;
  double series = 0;
  for (int n = 17; n > 0; n -= 2) series = inverseFactorials[n] - series * (angle * angle);
  return angle * series;
}

Vec2 direction(double turns) {
  return {sinTurns(turns + 0.25), sinTurns(turns)};
}

double exp2(double exponent) {
  const double whole = std::floor(exponent + 0.5);
  const double rest = (exponent - whole) * std::numbers::ln2;
  double series = 0;
  for (int n = 11; n >= 0; --n) series = series * rest + inverseFactorials[n];
  return std::ldexp(series, static_cast<int>(whole));
}

double pow(double base, double exponent) {
  return base > 0 ? exp2(exponent * log2(base)) : 0;
}

double smoothStep(double low, double high, double value) {
  const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

}  // namespace skerry::exact
