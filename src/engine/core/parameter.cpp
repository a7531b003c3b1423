#include "engine/core/parameter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "engine/core/error.h"
#include "engine/core/position.h"
#include "engine/core/text.h"

namespace skerry {
namespace {

// Closer points would make a segment too steep for a float.
constexpr double leastCurveStep = 1e-6;

Parameter declare(std::string name, ParameterType type, Setting value, std::string help,
                  Range range = {}, std::string unit = {}) {
  return {.name = std::move(name),
          .type = type,
          .defaultValue = std::move(value),
          .help = std::move(help),
          .unit = std::move(unit),
          .range = range,
          .sliderRange = range};
}

[[noreturn]] void refuse(const Parameter& parameter, const std::string& reason) {
  throw InputError(fmt::format("\"{}\" {}", parameter.name, reason));
}

void checkRange(const Parameter& parameter, double value) {
  if (value >= parameter.range.low && value <= parameter.range.high) return;
  refuse(parameter,
         fmt::format("must be from {} to {}{}{}, not {}", parameter.range.low, parameter.range.high,
                     parameter.unit.empty() ? "" : " ", parameter.unit, value));
}

void checkChoice(const Parameter& parameter, std::string& value) {
  const std::string lower = lowerCase(value);
  if (std::count(parameter.choices.begin(), parameter.choices.end(), lower) == 0) {
    refuse(parameter, fmt::format("cannot be {}: use one of {}", inQuotes(value),
                                  commaList(parameter.choices)));
  }
  value = lower;
}

void checkCurve(const Parameter& parameter, const Curve& points) {
  if (points.size() < 2 || points.size() > maxCurvePoints) {
    refuse(parameter, fmt::format("needs 2 to {} points, not {}", maxCurvePoints, points.size()));
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    checkRange(parameter, points[i].x);
    checkRange(parameter, points[i].y);
    if (i > 0 && points[i].x - points[i - 1].x < leastCurveStep) {
      refuse(parameter, fmt::format("must rise in x, but point {} has {} after {}", i + 1,
                                    points[i].x, points[i - 1].x));
    }
  }
}

void checkBands(const Parameter& parameter, Bands& bands) {
  if (bands.empty() || bands.size() > maxBands) {
    refuse(parameter, fmt::format("needs 1 to {} bands, not {}", maxBands, bands.size()));
  }
  for (std::size_t i = 0; i < bands.size(); ++i) {
    checkChoice(parameter, bands[i].biome);
    checkRange(parameter, bands[i].top);
    if (i > 0 && bands[i].top < bands[i - 1].top) {
      refuse(parameter, fmt::format("must rise, but band {} has its top at {} after {}", i + 1,
                                    bands[i].top, bands[i - 1].top));
    }
  }
}

void checkPathPoints(const Parameter& parameter, const PathPoints& points) {
  if (points.size() > maxPathPoints) {
    refuse(parameter, fmt::format("may have {} points, not {}", maxPathPoints, points.size()));
  }
  for (const PathPoint& point : points) {
    checkRange(parameter, point.place.x);
    checkRange(parameter, point.place.y);
    if (point.width) Parameter::distance("width", 1, {0.1, 1e6}, "").checked(*point.width);
    if (point.elevation)
      Parameter::number("elevation", 0, {-1e6, 1e6}, "m", "").checked(*point.elevation);
  }
}

}  // namespace

const char* typeName(ParameterType type) {
  static constexpr const char* names[] = {"boolean", "integer", "number",       "choice",
                                          "channel", "text",    "point",        "color",
                                          "curve",   "bands",   "path",         "number_or_auto",
                                          "points",  "strokes", "color_or_auto"};
  return names[static_cast<int>(type)];
}

bool isIdentifier(std::string_view text) {
  constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  return !text.empty() && text.size() <= 64 &&
         text.find_first_not_of(letters) == std::string_view::npos;
}

Parameter Parameter::boolean(std::string name, bool value, std::string help) {
  return declare(std::move(name), ParameterType::Boolean, value, std::move(help));
}

Parameter Parameter::integer(std::string name, double value, Range range, std::string help) {
  return declare(std::move(name), ParameterType::Integer, value, std::move(help), range);
}

Parameter Parameter::number(std::string name, double value, Range range, std::string unit,
                            std::string help) {
  return declare(std::move(name), ParameterType::Number, value, std::move(help), range,
                 std::move(unit));
}

Parameter Parameter::distance(std::string name, double value, Range range, std::string help) {
  Parameter result = number(std::move(name), value, range, "m", std::move(help));
  result.logarithmic = true;
  return result;
}

Parameter Parameter::choice(std::string name, std::vector<std::string> choices, std::string help) {
  Parameter result = declare(std::move(name), ParameterType::Choice, choices[0], std::move(help));
  result.choices = std::move(choices);
  return result;
}

Parameter Parameter::channel(std::string name, std::string value, std::string help) {
  return declare(std::move(name), ParameterType::Channel, std::move(value), std::move(help));
}

Parameter Parameter::text(std::string name, std::string help) {
  return declare(std::move(name), ParameterType::Text, std::string(), std::move(help));
}

Parameter Parameter::path(std::string name, std::string help) {
  return declare(std::move(name), ParameterType::Path, std::string(), std::move(help));
}

Parameter Parameter::point(std::string name, Vec2 value, std::string help) {
  return declare(std::move(name), ParameterType::Point, value, std::move(help),
                 {-worldLimitMetres, worldLimitMetres}, "m");
}

Parameter Parameter::autoMetres(std::string name, Range range, std::string help) {
  return declare(std::move(name), ParameterType::NumberOrAuto, AutoNumber{}, std::move(help), range,
                 "m");
}

Parameter Parameter::points(std::string name, std::string help) {
  return declare(std::move(name), ParameterType::PointList, PathPoints{}, std::move(help),
                 {-worldLimitMetres, worldLimitMetres}, "m");
}

Parameter Parameter::strokes(std::string name, std::string help) {
  return declare(std::move(name), ParameterType::StrokeList, Strokes{}, std::move(help));
}

Parameter Parameter::color(std::string name, Color value, std::string help) {
  return declare(std::move(name), ParameterType::Color, value, std::move(help));
}

Parameter Parameter::autoColor(std::string name, std::string help) {
  return declare(std::move(name), ParameterType::ColorOrAuto, std::string("auto"), std::move(help));
}

Parameter Parameter::curve(std::string name, Curve value, Range range, std::string help) {
  return declare(std::move(name), ParameterType::CurvePoints, std::move(value), std::move(help),
                 range);
}

Parameter Parameter::bands(std::string name, Bands value, Range range,
                           std::vector<std::string> biomes, std::string help) {
  Parameter result = declare(std::move(name), ParameterType::BandList, std::move(value),
                             std::move(help), range, "m");
  result.choices = std::move(biomes);
  return result;
}

Parameter Parameter::slider(double low, double high) && {
  sliderRange = {low, high};
  return std::move(*this);
}

Parameter Parameter::under(std::string heading) && {
  group = std::move(heading);
  return std::move(*this);
}

Parameter Parameter::written() && {
  isWritten = true;
  return std::move(*this);
}

Parameter Parameter::holding(ChannelUse use) && {
  channelUse = use;
  return std::move(*this);
}

Parameter Parameter::basic(std::string plainWords) && {
  isBasic = true;
  caption = std::move(plainWords);
  return std::move(*this);
}

Parameter Parameter::zeroIs(std::string word) && {
  zeroCaption = std::move(word);
  return std::move(*this);
}

Parameter Parameter::inSubtitle(std::string phrase) && {
  subtitle = std::move(phrase);
  return std::move(*this);
}

Parameter Parameter::when(std::string key, std::vector<std::string> values) && {
  conditionKey = std::move(key);
  conditionValues = std::move(values);
  return std::move(*this);
}

Setting Parameter::checked(Setting value) const {
  if (const auto* number = std::get_if<double>(&value);
      number != nullptr && type == ParameterType::NumberOrAuto) {
    value = AutoNumber{*number};
  }
  if (value.index() != defaultValue.index()) {
    throw std::logic_error("a value of the wrong type for " + name);
  }
  switch (type) {
    case ParameterType::Integer:
      if (const double given = std::get<double>(value); given != std::floor(given)) {
        refuse(*this, fmt::format("must be a whole number, not {}", given));
      }
      [[fallthrough]];
    case ParameterType::Number:
      checkRange(*this, std::get<double>(value));
      break;
    case ParameterType::Choice:
      checkChoice(*this, std::get<std::string>(value));
      break;
    case ParameterType::Channel:
      if (value != defaultValue && !isIdentifier(std::get<std::string>(value))) {
        refuse(*this, "must be a channel name of 1 to 64 letters, digits, _ or -, not " +
                          inQuotes(std::get<std::string>(value)));
      }
      break;
    case ParameterType::Point:
      checkRange(*this, std::get<Vec2>(value).x);
      checkRange(*this, std::get<Vec2>(value).y);
      break;
    case ParameterType::CurvePoints:
      checkCurve(*this, std::get<Curve>(value));
      break;
    case ParameterType::BandList:
      checkBands(*this, std::get<Bands>(value));
      break;
    case ParameterType::NumberOrAuto:
      if (const auto given = std::get<AutoNumber>(value).given) checkRange(*this, *given);
      break;
    case ParameterType::PointList:
      checkPathPoints(*this, std::get<PathPoints>(value));
      break;
    case ParameterType::ColorOrAuto:
      if (auto& text = std::get<std::string>(value); text != "auto") {
        const std::optional<Color> given = parseHexColor(text);
        if (!given)
          refuse(*this, R"(needs a colour such as "#4a7c3f", or "auto", not )" + inQuotes(text));
        text = toHex(*given);
      }
      break;
    case ParameterType::StrokeList:
    case ParameterType::Boolean:
    case ParameterType::Text:
    case ParameterType::Path:
    case ParameterType::Color:
      break;
  }
  return value;
}

}  // namespace skerry
