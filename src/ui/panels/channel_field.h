#pragma once

#include <optional>
#include <string>

#include "ui/session/session.h"

namespace skerry {

/// A menu of the channels that can work for one of a layer's keys. Returns the one that is picked.
std::optional<std::string> channelField(Session& session, const std::string& layerId,
                                        const Parameter& key, double width);

}  // namespace skerry
