#pragma once

#include <vector>

#include "export/inland_water.h"
#include "export/pipeline.h"
#include "platform/atomic_file.h"

namespace skerry {

/// What was measured over the tiles written so far.
struct TileMeasures {
  /// One for each of the job's images.
  std::vector<Clamping> clamping;
  std::size_t triangles = 0;
  double largestMeshErrorMetres = 0;
  /// Without repeats.
  std::vector<std::string> thinnings;
};

/// Writes the files of a job's tiles. The job and the sampler must outlive it.
class TileWriter {
 public:
  TileWriter(const ExportJob& job, const Sampler& sampler);

  /// Adds the tile's files to the set, the main one first. The caller commits them.
  /// `onClaimed` goes to the streamMaps() that passes over the tile last. Returns a line about each
  /// thing that the tile has lost.
  std::vector<std::string> write(const Tile& tile, FileSet& files,
                                 const std::function<void()>& onClaimed);

  /// As PNGs carry it: with image paths that start from the output's folder.
  const Recipe& recipe() const { return recipe_; }
  const TileMeasures& measures() const { return measures_; }
  /// What all the tiles so far have lost.
  std::vector<std::string> warnings() const;

 private:
  void writeMesh(const Tile& tile, const WaterMesh& water, FileSet& files);
  std::vector<MapStream> openStreams(const Tile& tile, FileSet& files) const;
  void stream(const Tile& tile, std::vector<MapStream>& streams,
              const std::function<void()>& onClaimed) const;
  std::unique_ptr<ImageWriter> openImage(const ImageOutput& image, const Tile& tile,
                                         FileSet& files) const;
  Recipe recipeOf(const Tile& tile) const;

  const ExportJob& job_;
  const Sampler& sampler_;
  Recipe recipe_;
  TileMeasures measures_;
};

}  // namespace skerry
