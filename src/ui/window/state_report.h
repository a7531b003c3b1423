#pragma once

#include <string>

#include "ui/window/workspace.h"

namespace skerry {

struct FrameFacts {
  std::uint64_t frame = 0;
  /// Whether nothing is left to compute or draw.
  bool settled = false;
};

/// What the window shows and where its controls are, as JSON, for a script that drives it.
std::string describeWindow(const Workspace& workspace, const FrameFacts& facts);

}  // namespace skerry
