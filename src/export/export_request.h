#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/recipe/recipe.h"
#include "export/engine.h"
#include "formats/format.h"

namespace skerry {

inline constexpr int maxExportThreads = 256;
inline constexpr int maxTextureSide = 16384;

/// Where a normal map's green points: north (up the image) for OpenGL, south for DirectX.
enum class NormalConvention { OpenGl, DirectX };

/// Whether neighbouring tiles repeat the samples along their common edge.
enum class TileEdges { Shared, Separate };

struct Tiling {
  int columns = 1;
  int rows = 1;
  /// By default shared, or the engine's rule.
  std::optional<TileEdges> edges;
  /// Keeps the tiles that a manifest in the folder shows to be whole and up to date.
  bool resume = false;
  /// Writes only every `shardCount`th tile, starting from the `shard`th, counted from 1.
  int shard = 1;
  int shardCount = 1;
};

struct MeshOptions {
  /// Adds the sea, rivers and lakes.
  bool water = false;
  /// Removes triangles while no sample is further than this above or below the mesh. At 0, every
  /// sample is a vertex.
  double maxErrorMetres = 0;
  /// The width of the colour texture. At 0 it has one pixel for each sample.
  int textureWidth = 0;
};

/// Everything that the command line and the export dialog can ask for.
struct ExportRequest {
  /// Its region is what is exported.
  Recipe recipe;
  /// What the recipe's image paths are relative to.
  std::filesystem::path recipeFolder;
  /// The file that the recipe was read from, if any. Only a PNG that carries it may replace that.
  std::filesystem::path recipeOrigin;

  /// A file, whose extension picks the format; with `tiles` or `engine`, a folder.
  std::filesystem::path output;
  /// For folders: by default PNG, or the engine's choice.
  std::optional<Format> format;
  /// One of exportMaps(). A mesh takes only "height"; an engine adds it to the usual maps.
  std::string map = "height";

  /// Samples across one file. A width of 0 is 1025, or the engine's default; a height of 0 is the
  /// width.
  int width = 0;
  int height = 0;

  std::optional<Engine> engine;
  std::optional<Tiling> tiles;
  /// By default OpenGL's, or the engine's.
  std::optional<NormalConvention> normals;
  /// Must keep its defaults unless the format is a mesh.
  MeshOptions mesh;

  /// 0 uses every core. The bytes written do not depend on it.
  int threads = 0;
};

}  // namespace skerry
