#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/raster.h"
#include "engine/core/turn.h"
#include "export/export.h"
#include "export/map.h"
#include "formats/model.h"

namespace skerry {

/// A tile's suffix goes between the two.
struct FileName {
  std::string stem;
  /// With its dot.
  std::string extension;

  std::string whole() const { return stem + extension; }
};

struct ImportScript {
  /// In assets/engines.
  std::string source;
  FileName name;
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

/// What a request's size and tiles come to, with the engine's defaults and rules.
struct ExportLayout {
  int width = 0;
  int height = 0;
  /// With its `edges` set.
  Tiling tiling;
};

/// A checked request, worked out to the files that each tile gets.
struct ExportJob {
  /// Throws InputError. Both arguments must outlive the job.
  ExportJob(const ExportRequest& asked, const Plan& compiled);

  /// Tiles count along rows, from the north-west.
  int tileCount() const { return tiling.columns * tiling.rows; }
  Tile tile(int index) const;
  Tile tileAt(int column, int row) const;
  /// From the tile's first samples to its last.
  Box sheetOf(const Tile& piece) const;
  Placement placementOf(const Tile& piece) const;
  std::filesystem::path pathOf(const FileName& name, const Tile& piece) const;
  ObjSideFiles objSidesOf(const Tile& piece) const;
  /// Where an image's placement goes, if it needs a file for that.
  std::optional<std::filesystem::path> worldFileOf(const ImageOutput& image,
                                                   const Tile& piece) const;
  /// The same, for its place on the Earth.
  std::optional<std::filesystem::path> projectionFileOf(const ImageOutput& image,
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
  /// On the sheet, which `turn` lays in the world.
  Raster mosaic;
  Turn turn;
  std::optional<EarthLocation> earth;
  std::filesystem::path folder;
  /// Written in `outline.format`.
  std::optional<FileName> mesh;
  std::vector<ImageOutput> images;
  /// Set for a single OBJ file. Tiles' have their usual names.
  std::optional<ObjSideFiles> objSides;
  /// Where an engine's instructions go.
  std::string notesName = "import.txt";
  /// An engine's other files, each of which a tile has one of.
  std::optional<FileName> levelName;
  std::optional<FileName> scatterName;
  std::optional<FileName> featuresName;
  std::vector<ImportScript> scripts;

 private:
  ExportJob(const ExportRequest& asked, const Plan& compiled, const ExportLayout& layout);
};

/// For a job that is already worked out.
ExportOutline checkExport(const ExportJob& job);

}  // namespace skerry
