#pragma once

#include "export/export_job.h"
#include "platform/atomic_file.h"

namespace skerry {

/// What builds the level in the engine, the one to open first. Its text is in assets/engines.
std::vector<ImportScript> importScriptsFor(Engine engine);

/// Adds the job's scripts to the set. `fingerprint` tells its classes from another export's.
void addImportScripts(const ExportJob& job, const std::string& fingerprint, FileSet& files);

/// Whether a file that starts like this is one that Skerry wrote, and that nobody has taken over.
bool isImportScript(std::string_view text);

}  // namespace skerry
