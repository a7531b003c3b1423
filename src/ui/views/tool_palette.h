#pragma once

#include "ui/session/session.h"

namespace skerry {

/// Cuts a strip off the left of a view, for the drawing tools.
void dockToolPalette(Session& session, Box& view);

/// The brush's controls, and a line on how to use the tool in hand, over a view that shows so many
/// metres.
void drawToolCards(Session& session, const Box& view, double viewMetres);

/// Returns whether drawing has a use for the key that was pressed.
bool takeDrawingKey(Session& session, const Input& input);

}  // namespace skerry
