#pragma once

#include <filesystem>

namespace skerry {

// Each is empty if the system does not say where it is.

std::filesystem::path homeFolder();

/// Where Skerry keeps this user's preferences and autosaves: $XDG_CONFIG_HOME/skerry, or else the
/// system's usual place.
std::filesystem::path configFolder();

}  // namespace skerry
