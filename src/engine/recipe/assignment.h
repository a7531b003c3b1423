#pragma once

#include <string_view>

#include "engine/core/settings.h"

namespace skerry {

/// Applies "KEY=VALUE". VALUE is JSON, but text needs no quotes and a point no brackets. Throws
/// InputError.
void assignSetting(Settings& settings, std::string_view assignment);

/// For a key that does not apply: which choice leaves it without effect.
std::string whyIdle(const Settings& settings, const Parameter& key);

}  // namespace skerry
