#pragma once

#include <numbers>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/parameter.h"

namespace skerry {

inline constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The largest of 1, 2 or 5 times a power of ten that is no more than `limit`.
double roundStep(double limit);

/// The nearest multiple of the largest power of ten that is no more than `precision`.
double roundedTo(double value, double precision);

/// With at most this many decimals, and never an exponent or a trailing zero.
std::string formatDecimal(double value, int decimals);

/// About four digits, and the unit: "0.35", "1250 m", "12.5 km", "30°".
std::string formatQuantity(double value, std::string_view unit);

/// With commas between the thousands.
std::string formatCount(std::size_t count);

/// Reads what a user types into a field: "12.5", "12,5", "1e3", "800 m", or "1.2 km" for metres.
std::optional<double> parseQuantity(std::string_view text, std::string_view unit);

/// "height_min" as "Height min".
std::string displayName(std::string_view key);

/// Where a value lies along a parameter's slider, from 0 to 1, and the way back to a round value
/// within the slider's range.
double sliderPosition(const Parameter& parameter, double value);
double sliderValue(const Parameter& parameter, double position);

}  // namespace skerry
