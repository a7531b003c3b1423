#include "export/export.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/hash.h"
#include "engine/graph/bake_plan.h"
#include "engine/graph/cpu_backend.h"
#include "engine/graph/sweep.h"
#include "engine/recipe/recipe_json.h"
#include "export/export_job.h"
#include "export/import_notes.h"
#include "export/import_scripts.h"
#include "export/manifest.h"
#include "export/safe_names.h"
#include "export/tile_writer.h"
#include "formats/recipe_file.h"
#include "platform/files.h"

namespace skerry {
namespace {

std::vector<Tile> tilesOfShard(const ExportJob& job) {
  std::vector<Tile> tiles;
  for (std::int64_t i = job.tiling.shard - 1; i < job.tileCount(); i += job.tiling.shardCount) {
    tiles.push_back(job.tile(static_cast<int>(i)));
  }
  return tiles;
}

// Changes with anything that could change a tile's bytes. Programs hash their images' pixels.
std::string fingerprintOf(const ExportJob& job, const Recipe& recipe, const Backend& backend) {
  Hash hash;
  for (const auto& name : {job.levelName, job.scatterName, job.featuresName}) {
    if (name) hash.add(name->stem);
  }
  hash.add(formatRecipe(recipe));
  hash.add(job.outline.width).add(job.outline.height).add(static_cast<int>(job.outline.format));
  hash.add(job.tiling.columns).add(job.tiling.rows).add(static_cast<int>(*job.tiling.edges));
  hash.add(job.request.engine ? engineInfo(*job.request.engine).name : "");
  for (const ImageOutput& image : job.images) {
    hash.add(image.name.stem).add(static_cast<int>(image.map.normals));
    hash.add(job.plan.program(image.map.channels).hash());
  }
  if (job.mesh) {
    const MeshOptions& mesh = job.request.mesh;
    hash.add(mesh.water).add(mesh.maxErrorMetres).add(job.textureWidth());
    hash.add(job.plan.program("height").hash()).add(job.plan.program("color").hash());
  }
  // Every CPU gives the same bits, but a GPU need not.
  if (dynamic_cast<const CpuBackend*>(&backend) == nullptr) hash.add(backend.name());
  return fmt::format("{:016x}", hash.value());
}

Progress progressOf(const ExportJob& job, const Program& program, std::size_t tileCount,
                    const ExportMonitor& monitor) {
  constexpr double secondsToWriteSample = 1e-8;
  const double samples = job.samplesPerTile() * static_cast<double>(tileCount);
  const double share = static_cast<double>(tileCount) / job.tileCount();
  return {monitor, samples, samples * (program.secondsPerSample() + secondsToWriteSample),
          share * expectedBakeSeconds(program, job.mosaic.span(), job.mosaic.step())};
}

class Exporter {
 public:
  Exporter(const ExportJob& job, const Backend& backend, const ExportMonitor& monitor)
      : job_(job),
        tiles_(tilesOfShard(job)),
        program_(job.program()),
        progress_(progressOf(job, program_, tiles_.size(), monitor)),
        claim_({}),
        sampler_(job.plan, backend, progress_, job.turn),
        writer_(job, sampler_) {}

  ExportReport run() && {
    report_.notes = describeOutput(job_);
    if (job_.request.engine) {
      for (std::string& line : importInstructions(job_)) report_.notes.push_back(std::move(line));
    }
    // A lone file is replaced in one step, so two exports cannot mix in it.
    const bool isLoneFile =
        job_.images.size() == 1 && job_.images[0].legendName.empty() && !job_.request.tiles;
    std::optional<NameClaims> claims;
    const std::string fingerprint = fingerprintOf(job_, writer_.recipe(), sampler_.backend);
    if (!isLoneFile) claimOutputs(job_, fingerprint, claims.emplace(job_.folder));

    FileSet files;
    if (job_.request.tiles) {
      writeTiles(fingerprint, *claims);
    } else {
      lasting_ = writeTile(tiles_.front(), files);
    }
    addCommonFiles(fingerprint, files);
    progress_.advance();
    files.commit();
    list(files);
    addMeasures();
    if (job_.request.engine) warnOfStaleMaterials();
    return std::move(report_);
  }

 private:
  // Keeps the bakes that this tile and the later ones need, so that none is made twice.
  std::vector<std::string> writeTile(const Tile& tile, FileSet& files) {
    const Raster& mosaic = job_.mosaic;
    // A mesh reads one more sample all round.
    const auto claimFrom = [&](int column, int row, int lastColumn, int lastRow) {
      const Box sheet{{mosaic.x(column), mosaic.y(lastRow)}, {mosaic.x(lastColumn), mosaic.y(row)}};
      return claimFor(program_, job_.turn.boxInWorld(grown(sheet, mosaic.step())));
    };
    const int east = tile.firstSampleColumn + job_.outline.width - 1;
    const int south = tile.firstSampleRow + job_.outline.height - 1;
    std::vector<Box> later;
    if (tile.column + 1 < job_.tiling.columns) {
      later.push_back(claimFrom(east, tile.firstSampleRow, mosaic.width() - 1, south));
    }
    if (tile.row + 1 < job_.tiling.rows) {
      later.push_back(claimFrom(0, south, mosaic.width() - 1, mosaic.height() - 1));
    }
    std::vector<Box> all = later;
    all.push_back(claimFrom(tile.firstSampleColumn, tile.firstSampleRow, east, south));
    claim_.narrowTo(all);
    return writer_.write(tile, files, [&] { claim_.narrowTo(later); });
  }

  void writeTiles(const std::string& fingerprint, NameClaims& claims) {
    Manifest manifest(job_, fingerprint, claims);
    if (!manifest.renaming().empty()) report_.warnings.push_back(manifest.renaming());
    std::size_t kept = 0;
    for (const Tile& tile : tiles_) {
      if (manifest.keep(tile)) {
        ++kept;
        progress_.advance(job_.samplesPerTile());
        continue;
      }
      FileSet files;
      manifest.commit(tile, files, writeTile(tile, files));
      list(files);
    }
    report_.files.push_back(manifest.save());
    if (const int count = manifest.tilesWithWarnings(); count > 0) {
      const std::string line =
          fmt::format("samples or items were lost in {} of the tiles; {} says what", count,
                      report_.files.back().filename().string());
      if (job_.tiling.shardCount == 1) lasting_ = {line};
      if (kept > 0) report_.warnings.push_back(line);
    }
    if (manifest.hasStrangeShards()) {
      report_.warnings.push_back(
          fmt::format("{} also has shards of a different export; the tiles will not fit together "
                      "until those are redone",
                      quotedPath(job_.folder)));
    }
    tally_ = fmt::format("Tiles: {} written, {} kept", tiles_.size() - kept, kept);
    if (const std::size_t others = job_.tileCount() - tiles_.size(); others > 0) {
      tally_ += fmt::format(", {} left to other shards", others);
    }
  }

  // Every shard writes these, with the same bytes.
  void addCommonFiles(const std::string& fingerprint, FileSet& files) const {
    for (const ImageOutput& image : job_.images) {
      const std::string legend = legendOf(image.map);
      if (legend.empty() || image.map.firstMaterial > 0) continue;
      files.add(job_.folder / image.legendName).write(legend);
    }
    if (!job_.request.engine) return;
    std::string notes = fmt::format("{}\n", fmt::join(report_.notes, "\n"));
    for (const auto& lines : {job_.outline.cautions, lasting_}) {
      for (const std::string& line : lines) notes += fmt::format("Warning: {}\n", line);
    }
    files.add(job_.folder / job_.notesName).write(notes);
    addImportScripts(job_, fingerprint, files);
  }

  void list(const FileSet& files) {
    for (const AtomicFile& file : files.files()) report_.files.push_back(file.path());
  }

  // The other masks are always written, but weights depend on the recipe.
  void warnOfStaleMaterials() {
    for (const std::filesystem::path& path : pathsIn(job_.folder)) {
      const std::string name = path.filename().string();
      const auto isOurs = [&](const ImageOutput& image) {
        return name.starts_with(image.name.stem);
      };
      if (!name.starts_with("material") ||
          std::any_of(job_.images.begin(), job_.images.end(), isOurs))
        continue;
      report_.warnings.push_back(fmt::format(
          "{} holds material weights from an earlier export, which do not belong to this one",
          quotedPath(job_.folder)));
      return;
    }
  }

  void addMeasures() {
    const TileMeasures& measures = writer_.measures();
    if (!tally_.empty()) report_.notes.push_back(tally_);
    if (measures.triangles > 0) {
      report_.notes.push_back(fmt::format("Mesh: {} triangles; largest vertical error {:.6g} m",
                                          measures.triangles, measures.largestMeshErrorMetres));
    }
    for (const auto& lines : {job_.outline.cautions, writer_.warnings()})
      report_.warnings.insert(report_.warnings.end(), lines.begin(), lines.end());
  }

  const ExportJob& job_;
  std::vector<Tile> tiles_;
  Program program_;
  Progress progress_;
  BakeClaim claim_;
  Sampler sampler_;
  TileWriter writer_;
  std::string tally_;
  /// The warnings that hold for the folder as a whole, whichever runs wrote it.
  std::vector<std::string> lasting_;
  ExportReport report_;
};

}  // namespace

ExportReport runExport(const ExportRequest& request, const Backend& backend,
                       const ExportMonitor& monitor) {
  const Plan plan = RecipeCompiler().compile(request.recipe, request.recipeFolder);
  ExportJob job(request, plan);
  const std::string slowness = checkExport(job).slowness;
  if (!filesOf(request.recipe).empty() || !request.recipeOrigin.empty()) {
    for (const Tile& tile : tilesOfShard(job)) checkSparesSources(job, tile);
  }
  const std::vector<std::string> renamings = renameTakenSideFiles(job);
  if (monitor.onSlowStart && !slowness.empty()) monitor.onSlowStart(slowness);
  if (request.engine || request.tiles) makeFolder(job.folder);
  ExportReport report;
  withThreads(request.threads, [&] { report = Exporter(job, backend, monitor).run(); });
  report.warnings.insert(report.warnings.begin(), renamings.begin(), renamings.end());
  for (const std::string& line : plan.warningLines()) report.warnings.push_back(line);
  return report;
}

}  // namespace skerry
