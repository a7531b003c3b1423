#pragma once

#include "ui/session/session.h"

namespace skerry {

/// The settings of the selected layer, or of the world and its export region.
void drawInspector(Session& session, const Box& box);

}  // namespace skerry
