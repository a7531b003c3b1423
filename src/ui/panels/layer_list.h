#pragma once

#include "ui/session/session.h"

namespace skerry {

/// The World row, and then the layers in their folders.
void drawLayerList(Session& session);

}  // namespace skerry
