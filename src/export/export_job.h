#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/raster.h"
#include "export/export.h"
#include "export/map.h"
#include "formats/model.h"

namespace skerry {

/// A tile's suffix goes between the two.
struct FileName {
  std::string stem;
  /// With its dot.
  std::string extension;
};

struct ImageOutput {
  Map map;
  Format format = Format::Png;
  FileName name;
  PixelLayout layout;
  /// Where legendOf() goes; empty if the map has none.
  std::string legendName;
};

/// An index window into the mosaic. An export without tiles has a single one.
struct Tile {
  int column = 0;
  int row = 0;
  int firstSampleColumn = 0;
  int firstSampleRow = 0;
  /// Such as "_x0_y0"; empty without tiles.
  std::string suffix;
};

/// A checked request, worked out to the files that each tile gets.
struct ExportJob {
  /// Throws InputError. Both arguments must outlive the job.
  ExportJob(const ExportRequest& asked, const Plan& compiled);

  /// Tiles count along rows, from the north-west.
  int tileCount() const { return tiling.columns * tiling.rows; }
  Tile tile(int index) const;
  Placement placementOf(const Tile& piece) const;
  std::filesystem::path pathOf(const FileName& name, const Tile& piece) const;
  ObjSideFiles objSidesOf(const Tile& piece) const;
  /// Where an image's placement goes, if it needs a file for that.
  std::optional<std::filesystem::path> worldFileOf(const ImageOutput& image,
                                                   const Tile& piece) const;

  int textureWidth() const;
  int textureHeight() const;
  /// Computes every channel that the job samples.
  Program program() const;
  /// The work of one tile, as Progress counts it.
  double samplesPerTile() const;

  const ExportRequest& request;
  const Plan& plan;
  ExportOutline outline;
  /// With its `edges` set.
  Tiling tiling;
  Raster mosaic;
  std::filesystem::path folder;
  /// Written in `outline.format`.
  std::optional<FileName> mesh;
  std::vector<ImageOutput> images;
  /// Set for a single OBJ file. Tiles' have their usual names.
  std::optional<ObjSideFiles> objSides;
  /// Where an engine's instructions go.
  std::string notesName = "import.txt";
};

/// For a job that is already worked out.
ExportOutline checkExport(const ExportJob& job);

}  // namespace skerry
