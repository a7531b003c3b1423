#pragma once

#include "ui/session/session.h"

namespace skerry {

/// The drawing tools down the left of a view that shows so many metres, the brush's controls, and a
/// line on how to use the tool in hand.
void drawToolPalette(Session& session, const Box& view, double viewMetres);

/// Returns whether drawing has a use for the key that was pressed.
bool takeDrawingKey(Session& session, const Input& input);

}  // namespace skerry
