#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/raster.h"
#include "export/export.h"
#include "export/map.h"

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
  /// Where legendOf() goes, if the map has one.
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
  /// Throws InputError, since the next export would read its own output, and the original be gone.
  void checkIsNoSource(const std::filesystem::path& output) const;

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
};

/// For a job that is already worked out.
ExportOutline checkExport(const ExportJob& job);

}  // namespace skerry
