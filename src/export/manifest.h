#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "export/export_job.h"
#include "platform/atomic_file.h"
#include "platform/name_claims.h"

namespace skerry {

struct FileRecord {
  std::string name;
  std::string sha256;
};

struct TileRecord {
  std::vector<FileRecord> files;
  std::vector<std::string> warnings;
};

/// The checksums of one run's tiles. Each shard has a manifest of its own, so shards need no
/// coordination. Until it is saved, a hidden journal holds what a killed run would have listed.
class Manifest {
 public:
  /// `fingerprint` stands for everything that the tiles' bytes depend on. If the job resumes, this
  /// reads what any run or shard with the same fingerprint has recorded in the folder.
  Manifest(const ExportJob& job, std::string fingerprint, NameClaims& claims);

  /// Empty, unless its usual name belongs to something else.
  std::string renaming() const;

  /// Lists the tile and returns true, if earlier records show its files to be whole.
  bool keep(const Tile& tile);

  /// Lists the tile, and commits its files. Throws Failure.
  void commit(const Tile& tile, FileSet& files, std::vector<std::string> warnings);

  /// Among those listed.
  int tilesWithWarnings() const;

  /// Returns the manifest's path. A run without shards also removes the shards' records, which it
  /// replaces. Throws Failure.
  std::filesystem::path save();

  /// Whether another shard's manifest in the folder has another fingerprint.
  bool hasStrangeShards() const;

 private:
  using Place = std::pair<int, int>;  // row and column

  std::vector<std::filesystem::path> recordFiles(const std::string& stem) const;
  std::string usualStem() const;
  std::string chooseStem(NameClaims& claims) const;
  void readRecords(const std::string& json);

  const ExportJob& job_;
  std::string fingerprint_;
  std::string stem_;
  std::filesystem::path path_;
  std::filesystem::path journalPath_;
  std::ofstream journal_;
  std::multimap<Place, TileRecord> earlier_;
  std::map<Place, TileRecord> tiles_;
};

}  // namespace skerry
