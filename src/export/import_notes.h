#pragma once

#include <string>
#include <vector>

#include "export/export_job.h"

namespace skerry {

/// Lines that say what the job's main file holds: its size, its place and its encoding.
std::vector<std::string> describeOutput(const ExportJob& job);

/// Lines with the numbers to type on import, for a job that has an engine.
std::vector<std::string> importInstructions(const ExportJob& job);

/// Whether a text starts as describeOutput() does.
bool areImportNotes(std::string_view text);

}  // namespace skerry
