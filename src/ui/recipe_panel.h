#pragma once

#include "ui/session.h"

namespace skerry {

/// The seed, the list of layers, and the histogram of heights.
void drawRecipePanel(Session& session, const Box& box);

}  // namespace skerry
