#pragma once

#include "ui/session/session.h"

namespace skerry {

/// The heights in the export region against the world's range, in the current window.
void drawHistogram(Session& session);

/// "3% would clip", or nothing if none would.
std::string clippingWarning(const Histogram& histogram);
void fitHeightRange(Editor& editor, const Histogram& histogram);

/// Plots a cross-section in the rest of the current window. Returns the place in the world that
/// the pointer is over, if it is on the plot.
std::optional<Vec2> drawSectionChart(const Section& section);

}  // namespace skerry
