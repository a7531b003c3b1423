#pragma once

#include "ui/session/session.h"

namespace skerry {

/// A label, a field and dice.
void drawSeedField(Session& session, std::uint32_t& seed);

/// Stands for the values, in a Query's key.
std::uint64_t settingsKey(const Settings& settings);

}  // namespace skerry
