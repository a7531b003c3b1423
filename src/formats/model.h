#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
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

/// The two files that go beside an OBJ file.
struct ObjSideFiles {
  /// Named after it, whatever is there.
  static ObjSideFiles usual(const std::filesystem::path& obj);
  /// The same, with a number added if those belong to another mesh or are not Skerry's.
  static ObjSideFiles unclaimed(const std::filesystem::path& obj);

  /// Whether they are absent, or were written by Skerry.
  bool areFreeFor(const std::filesystem::path& obj) const;

  std::filesystem::path materials;
  std::filesystem::path texture;
};

/// Adds the side files to `others`. It calls `checkpoint()` often.
void writeObj(const Model& model, AtomicFile& file, const ObjSideFiles& sides, FileSet& others);

}  // namespace skerry
