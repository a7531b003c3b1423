#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/settings.h"

namespace skerry {

// These two are in the order of their keys' choices.
enum class ImageValues { Auto, Metres, Range, Terrarium, Mapbox, Original };
enum class RawType { Auto, Uint8, Uint16, Int16, Float32 };

/// The keys of an image layer that decide which pixels its file gives.
struct ImageOptions {
  ImageValues values = ImageValues::Auto;
  bool smoothsSteps = false;
  // For a file without a header. A width of 0 means a square.
  RawType rawType = RawType::Auto;
  bool isBigEndian = false;
  int rawWidth = 0;

  /// Whether the file is left to say what its values mean.
  bool trustsFile() const { return values == ImageValues::Auto || values == ImageValues::Original; }
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that an ordering is compared to for one.
  auto operator<=>(const ImageOptions&) const = default;
};

ImageOptions imageOptionsOf(const Settings& imageLayer);

/// A layer's `mirror`, and then its `rotation`.
struct ImageTurn {
  std::string mirror = "none";
  double degrees = 0;
  bool operator==(const ImageTurn&) const = default;
};

/// Where a map that Skerry exported lay.
struct ExportedGround {
  Vec2 center;
  double extentMetres = 0;
  /// The pixels in a row, or 0 if only the file can tell.
  int columns = 0;
  /// What black and white stand for, if it is a map of heights in integers.
  std::optional<Range> heights;
  ImageTurn turn;
};

/// What a file says besides its pixels, for its layer to check its keys against.
struct ImageFacts {
  /// What the reader left out or doubts. Each follows the file's name, as "has colour" would.
  std::vector<std::string> warnings;
  /// The same, but only of concern if the pixels are heights.
  std::vector<std::string> heightWarnings;
  /// In the file's own unit of length; 0 if it gives none.
  double pixelSize = 0;
  /// What black and white stand for.
  std::optional<Range> heights;
  /// What puts north at the top.
  ImageTurn turn;
};

}  // namespace skerry
