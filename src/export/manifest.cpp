#include "export/manifest.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/core/error.h"
#include "export/safe_names.h"
#include "formats/checksum.h"
#include "platform/files.h"

namespace skerry {
namespace {

using ManifestJson = nlohmann::ordered_json;

ManifestJson tileJson(int row, int column, const TileRecord& record) {
  ManifestJson tile = {{"column", column}, {"row", row}};
  for (const FileRecord& file : record.files) {
    tile["files"].push_back({{"name", file.name}, {"sha256", file.sha256}});
  }
  if (!record.warnings.empty()) tile["warnings"] = record.warnings;
  return tile;
}

ManifestJson layoutJson(const ExportJob& job) {
  const Raster& mosaic = job.mosaic;
  const Vec2 northWest = job.placementOf(job.tile(0)).northWest;
  ManifestJson layout = {
      {"skerry_manifest", 1},
      {"center", {mosaic.center().x, mosaic.center().y}},
      {"extent", mosaic.extent()},
      {"rotation", job.request.recipe.region.number("rotation")},
      {"north_west", {northWest.x, northWest.y}},
      {"sea_level", job.plan.world().seaLevel},
      {"step", mosaic.step()},
      {"columns", job.tiling.columns},
      {"rows", job.tiling.rows},
      {"tile_size", {job.outline.width, job.outline.height}},
      {"edges", job.tiling.edges == TileEdges::Shared ? "shared" : "separate"},
      {"shard", {job.tiling.shard, job.tiling.shardCount}},
  };
  for (const ImageOutput& image : job.images) {
    if (image.map.kind == MapKind::Scalar && image.layout.type != SampleType::Float) {
      layout["ranges"][image.map.name] = {image.map.range.low, image.map.range.high};
    }
  }
  return layout;
}

// Whether a manifest or journal is Skerry's, and lists no other kind of tile than `mainName`'s. It
// goes by how the file starts, so that a damaged one is still recognised.
bool mayRecord(const std::filesystem::path& file, const std::string& mainName) {
  const std::string start = startOfFile(file);
  // Another shard may have just removed its journal.
  const bool isJournal = file.extension() == ".journal";
  if (!isJournal && !start.starts_with("{\n  \"skerry_manifest\"")) return false;

  const std::size_t key = start.find("\"name\":");
  const std::size_t open = key == std::string::npos ? key : start.find('"', key + 7);
  const std::size_t close = open == std::string::npos ? open : start.find('"', open + 1);
  if (close == std::string::npos) return true;
  // A tile's suffix is the last two parts of its stem.
  const std::filesystem::path first = start.substr(open + 1, close - open - 1);
  std::string stem = first.stem().string();
  for (int part = 0; part < 2; ++part) stem = stem.substr(0, stem.rfind('_'));
  return stem + first.extension().string() == mainName;
}

}  // namespace

Manifest::Manifest(const ExportJob& job, std::string fingerprint, NameClaims& claims)
    : job_(job), fingerprint_(std::move(fingerprint)), stem_(chooseStem(claims)) {
  const Tiling& tiling = job.tiling;
  const std::string name = tiling.shardCount == 1 ? stem_
                                                  : fmt::format("{}.shard-{}-of-{}", stem_,
                                                                tiling.shard, tiling.shardCount);
  path_ = job.folder / (name + ".json");
  journalPath_ = job.folder / ("." + name + ".journal");

  if (!tiling.resume) return;
  for (const std::filesystem::path& file : recordFiles(stem_)) {
    // Another shard may remove its journal at any moment, which then reads as empty.
    std::ifstream stream(pathToOpen(file));
    const char separator = file.extension() == ".journal" ? '\n' : '\0';
    for (std::string json; std::getline(stream, json, separator);) readRecords(json);
  }
}

bool Manifest::hasStrangeShards() const {
  const std::vector<std::filesystem::path> files = recordFiles(stem_);
  return std::any_of(files.begin(), files.end(), [&](const std::filesystem::path& file) {
    const std::string start = startOfFile(file);
    return file.filename().string().starts_with(stem_ + ".shard-") && !start.empty() &&
           start.find(fingerprint_) == std::string::npos;
  });
}

std::string Manifest::renaming() const {
  return stem_ == usualStem() ? "" : renamingNote(usualStem() + ".json", stem_ + ".json");
}

// Several maps of one world can share a folder.
std::string Manifest::usualStem() const {
  const bool isMain = job_.request.engine || job_.request.map == "height";
  return isMain ? "manifest" : "manifest_" + job_.request.map;
}

// The stem of the earlier records of these tiles, or else the first that nothing has.
std::string Manifest::chooseStem(NameClaims& claims) const {
  const std::string tiles = mainName(job_);
  const std::string withFormat = usualStem() + "_" + formatInfo(job_.outline.format).extension;
  std::vector<std::string> unused;
  for (int number = 0;; ++number) {
    std::string stem = number == 0 ? usualStem() : numbered(withFormat, number);
    const std::vector<std::filesystem::path> files = recordFiles(stem);
    const auto isOurs = [&](const auto& file) { return mayRecord(file, tiles); };
    if (files.empty()) {
      unused.push_back(stem);
    } else if (std::all_of(files.begin(), files.end(), isOurs) && claims.tryToClaim(stem, tiles)) {
      return stem;
    }
    // Its records may have the second name though the first has since become free.
    if (number == 0) continue;
    for (const std::string& name : std::exchange(unused, {})) {
      if (claims.tryToClaim(name, tiles)) return name;
    }
  }
}

std::vector<std::filesystem::path> Manifest::recordFiles(const std::string& stem) const {
  std::vector<std::filesystem::path> files;
  std::error_code problem;
  for (const std::filesystem::path& path : pathsIn(job_.folder, problem)) {
    const std::string name = path.filename().string();
    const auto matches = [&](const std::string& start, const std::string& end) {
      return name == start + end || (name.starts_with(start + ".shard-") && name.ends_with(end));
    };
    if (matches(stem, ".json") || matches("." + stem, ".journal")) files.push_back(path);
  }
  // Taking it for empty could write over another export's records.
  if (problem) {
    throw Failure(
        fmt::format("cannot read the folder {}: {}", quotedPath(job_.folder), problem.message()));
  }
  return files;
}

void Manifest::readRecords(const std::string& json) {
  try {
    const ManifestJson records = ManifestJson::parse(json);
    if (records.at("fingerprint") != fingerprint_) return;
    for (const ManifestJson& tile : records.at("tiles")) {
      std::vector<FileRecord> files;
      for (const ManifestJson& file : tile.at("files")) {
        files.push_back({file.at("name").get<std::string>(), file.at("sha256").get<std::string>()});
      }
      earlier_.emplace(Place{tile.at("row").get<int>(), tile.at("column").get<int>()},
                       TileRecord{files, tile.value("warnings", std::vector<std::string>())});
    }
  } catch (const ManifestJson::exception&) {
    // A damaged record vouches for nothing, so its tiles are made again.
  }
}

bool Manifest::keep(const Tile& tile) {
  const auto isWhole = [&](const FileRecord& file) {
    try {
      return sha256OfFile(job_.folder / file.name) == file.sha256;
    } catch (const InputError&) {
      return false;
    }
  };
  const auto [first, last] = earlier_.equal_range({tile.row, tile.column});
  const auto found = std::find_if(first, last, [&](const auto& record) {
    return !record.second.files.empty() && std::ranges::all_of(record.second.files, isWhole);
  });
  if (found == last) return false;
  tiles_.insert(*found);
  return true;
}

void Manifest::commit(const Tile& tile, FileSet& files, std::vector<std::string> warnings) {
  TileRecord& record = tiles_[{tile.row, tile.column}];
  record.warnings = std::move(warnings);
  for (const AtomicFile& file : files.files()) {
    record.files.push_back({file.path().filename().string(), sha256OfFile(file.draftPath())});
  }
  // The record goes first: it is harmless without its files, but they would be redone without it.
  // Its line starts with the newline, in case the last run was killed halfway through one.
  const ManifestJson line = {{"fingerprint", fingerprint_},
                             {"tiles", {tileJson(tile.row, tile.column, record)}}};
  if (!journal_.is_open())
    journal_.open(pathToOpen(journalPath_), std::ios::app | std::ios::binary);
  if (!(journal_ << '\n' << line.dump() << std::flush)) {
    const std::string cause = std::generic_category().message(errno);
    throw Failure(fmt::format("cannot write {}: {}", quotedPath(journalPath_), cause));
  }
  files.commit();
}

int Manifest::tilesWithWarnings() const {
  return static_cast<int>(std::ranges::count_if(
      tiles_, [](const auto& entry) { return !entry.second.warnings.empty(); }));
}

std::filesystem::path Manifest::save() {
  ManifestJson manifest = layoutJson(job_);
  manifest["fingerprint"] = fingerprint_;
  manifest["tiles"] = ManifestJson::array();
  for (const auto& [place, record] : tiles_) {
    manifest["tiles"].push_back(tileJson(place.first, place.second, record));
  }
  saveFile(path_, manifest.dump(2) + "\n");

  journal_.close();
  for (const auto& file :
       job_.tiling.shardCount == 1 ? recordFiles(stem_) : std::vector{journalPath_}) {
    if (file != path_) removeFile(file);
  }
  return path_;
}

}  // namespace skerry
