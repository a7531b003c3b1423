#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "platform/atomic_file.h"

namespace skerry {

/// In metres, with x east, y up and z south. Texture coordinates start in the north-west.
struct ModelVertex {
  std::array<float, 3> position;
  std::array<float, 3> normal;
  std::array<float, 2> texture;
};

struct ModelPart {
  std::vector<ModelVertex> vertices;
  /// Three for each triangle, anticlockwise from above.
  std::vector<std::uint32_t> corners;
};

/// A piece of terrain for a mesh file.
struct Model {
  ModelPart ground;
  std::vector<std::uint8_t> texturePng;
  std::optional<ModelPart> water;
  /// The furthest that any sample lies above or below `ground`.
  double largestErrorMetres = 0;
};

/// Linear RGB and opacity.
inline constexpr std::array<double, 4> modelWaterColor = {0.02, 0.12, 0.25, 0.7};

void writeGlb(const Model& model, AtomicFile& file);

/// Adds a material file and the texture, named after `file`, to `others`. It calls
/// `checkpoint` often, which may throw.
void writeObj(const Model& model, AtomicFile& file, FileSet& others,
              const std::function<void()>& checkpoint);

}  // namespace skerry
