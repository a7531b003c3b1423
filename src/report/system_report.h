#pragma once

#include <string>
#include <vector>

#include "engine/graph/backend.h"

namespace skerry {

struct ReportLine {
  std::string label;
  std::string text;
};
using SystemReport = std::vector<ReportLine>;

/// This build and this machine.
SystemReport describeSystem();

/// Of the context that is current.
ReportLine describeDriver();

inline constexpr const char* gpuReportLabel = "GPU terrain";

/// Whether the two give the same bits in every channel of a sample of terrain, or what went wrong.
/// It takes a few seconds.
ReportLine checkGpu(const Backend& cpu, const Backend& gpu);
ReportLine describeMissingGpu(const std::string& problem);

/// All of those, through contexts of its own.
SystemReport reportWithoutWindow();

std::string formatReport(const SystemReport& report);

}  // namespace skerry
