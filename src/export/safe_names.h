#pragma once

#include "export/export_job.h"
#include "platform/name_claims.h"

namespace skerry {

// An export replaces the files that the user named: its maps and meshes. It must not replace a file
// that it reads, nor a side file, such as a legend or a manifest, that is not its own.

/// Throws InputError if one of the tile's files, or one that all tiles share, is a file that the
/// export reads.
void checkSparesSources(const ExportJob& job, const Tile& tile);

/// Gives each side file another name if its usual one is taken by something else. Returns a line
/// about each change. Throws InputError if a file that cannot be renamed would replace a stranger.
std::vector<std::string> renameTakenSideFiles(ExportJob& job);

/// "height.png", say, for the job's first map or mesh, without a tile's suffix.
std::string mainName(const ExportJob& job);

/// Throws Failure if an export with another fingerprint is writing any of the job's maps or meshes.
void claimOutputs(const ExportJob& job, const std::string& fingerprint, NameClaims& claims);

/// For a user who expected a side file under its usual name.
std::string renamingNote(const std::string& usual, const std::string& chosen);

}  // namespace skerry
