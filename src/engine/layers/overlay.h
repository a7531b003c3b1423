#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/color.h"
#include "engine/core/vec2.h"

namespace skerry {

class CpuBackend;

/// Something that a layer type can draw over the map, to show how it works.
struct OverlayKind {
  enum class Mark { Line, Dot, Peak };

  /// As the menu shows it. No two types share one.
  std::string name;
  Mark mark = Mark::Line;
  /// For lines that must stand out on any ground. Others are a faint white.
  std::optional<Color> color;
};

/// In world metres.
struct Overlay {
  std::vector<std::array<Vec2, 2>> lines;
  /// For dots and peaks.
  std::vector<Vec2> points;
  /// About how far apart the marks are, so that a map can fade them as they crowd; 0 never fades.
  double spacingMetres = 0;
};

/// One layer's marks of one kind.
struct OverlaySource {
  std::string kind;
  /// Adds what lies in the box, baking as needed. It leaves out what pixels of `detailMetres` would
  /// make a smudge of.
  std::function<void(const Box& metres, double detailMetres, const CpuBackend&, Overlay&)> add;
};

}  // namespace skerry
