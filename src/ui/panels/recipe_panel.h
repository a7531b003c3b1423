#pragma once

#include "ui/session/session.h"

namespace skerry {

/// The seed, the list of layers, and the histogram of heights.
void drawRecipePanel(Session& session, const Box& box);

}  // namespace skerry
