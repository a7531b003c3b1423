#pragma once

#include <string>
#include <variant>
#include <vector>

#include "engine/core/color.h"
#include "engine/core/curve.h"
#include "engine/core/drawing.h"
#include "engine/core/vec2.h"

namespace skerry {

/// Land up to `top` metres above sea level. The last band of a list has no upper end.
struct Band {
  std::string biome;
  double top = 0;
  Color color;
  bool operator==(const Band&) const = default;
};
using Bands = std::vector<Band>;

inline constexpr std::size_t maxCurvePoints = 64;
inline constexpr std::size_t maxBands = 32;

/// A number that the layer finds for itself unless it is given.
struct AutoNumber {
  std::optional<double> given;
  bool operator==(const AutoNumber&) const = default;
};

using Setting = std::variant<bool, double, std::string, Vec2, Color, Curve, Bands, AutoNumber,
                             PathPoints, Strokes>;

enum class ParameterType {
  Boolean,       ///< bool
  Integer,       ///< double, whole, within `range`
  Number,        ///< double within `range`
  Choice,        ///< string, one of `choices`
  Channel,       ///< string: the name of a channel, which may be empty if the default is
  Text,          ///< string
  Point,         ///< Vec2: a place in the world, in metres
  Color,         ///< Color
  CurvePoints,   ///< Curve, both coordinates within `range`
  BandList,      ///< Bands with rising tops within `range`, each biome one of `choices`
  Path,          ///< string: a file, relative to the recipe; may be empty
  NumberOrAuto,  ///< AutoNumber within `range`
  PointList,     ///< PathPoints
  StrokeList,    ///< Strokes
  ColorOrAuto,   ///< string: "auto" or "#rrggbb"
};

/// The name that `skerry list` prints.
const char* typeName(ParameterType type);

struct Range {
  double low = 0;
  double high = 0;
  bool operator==(const Range&) const = default;
};

/// What a channel must hold for a key to have a use for it.
enum class ChannelUse { Any, Heights, Share };

/// The one declaration of a recipe key. It drives validation, JSON, `--set`, widgets and docs.
struct Parameter {
  std::string name;
  ParameterType type = ParameterType::Number;
  Setting defaultValue;
  std::string help;
  std::string unit;
  Range range;
  std::vector<std::string> choices;

  /// What a slider spans. Typed values may use all of `range`.
  Range sliderRange;
  bool logarithmic = false;

  /// For a channel: whether the layer writes it, so that it may be a new one.
  bool isWritten = false;
  /// For a channel that is read: which ones the inspector offers.
  ChannelUse channelUse = ChannelUse::Any;

  /// Whether the inspector shows it at once, and not under Advanced.
  bool isBasic = false;
  /// What the inspector calls it, in a user's words; empty for its name.
  std::string caption;
  /// What the inspector shows in place of 0, where that is no amount: "Auto".
  std::string zeroCaption;
  /// Its part of the line under a layer's name, with {} for its value; empty for none.
  std::string subtitle;

  /// The heading that the inspector shows it under; empty for the main group.
  std::string group;

  /// If set, the parameter only has an effect while this choice has one of `conditionValues`.
  std::string conditionKey;
  std::vector<std::string> conditionValues;

  static Parameter boolean(std::string name, bool value, std::string help);
  static Parameter integer(std::string name, double value, Range range, std::string help);
  static Parameter number(std::string name, double value, Range range, std::string unit,
                          std::string help);
  /// A positive distance in metres, on a logarithmic slider.
  static Parameter distance(std::string name, double value, Range range, std::string help);
  /// The first choice is the default.
  static Parameter choice(std::string name, std::vector<std::string> choices, std::string help);
  static Parameter channel(std::string name, std::string value, std::string help);
  static Parameter text(std::string name, std::string help);
  static Parameter path(std::string name, std::string help);
  static Parameter point(std::string name, Vec2 value, std::string help);
  /// In metres, and "auto" by default.
  static Parameter autoMetres(std::string name, Range range, std::string help);
  static Parameter points(std::string name, std::string help);
  static Parameter strokes(std::string name, std::string help);
  static Parameter color(std::string name, Color value, std::string help);
  /// "auto" by default.
  static Parameter autoColor(std::string name, std::string help);
  static Parameter curve(std::string name, Curve value, Range range, std::string help);
  static Parameter bands(std::string name, Bands value, Range range,
                         std::vector<std::string> biomes, std::string help);

  Parameter slider(double low, double high) &&;
  Parameter under(std::string heading) &&;
  Parameter written() &&;
  Parameter holding(ChannelUse use) &&;
  Parameter basic(std::string plainWords = {}) &&;
  Parameter zeroIs(std::string word) &&;
  Parameter inSubtitle(std::string phrase = "{}") &&;
  Parameter when(std::string key, std::vector<std::string> values) &&;

  /// Returns the value in its stored form, with choices in lower case. Throws InputError, with a
  /// message that starts with the parameter's name, if it is not allowed.
  Setting checked(Setting value) const;
};

using ParameterTable = std::vector<Parameter>;

/// Whether the text matches [A-Za-z0-9_-]+ and has at most 64 letters, as ids and channels must.
bool isIdentifier(std::string_view text);

}  // namespace skerry
