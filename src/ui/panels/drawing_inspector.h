#pragma once

#include "ui/session/session.h"

namespace skerry {

/// For a layer that is drawn: what it takes to build, what can be done to its points or strokes,
/// and the chosen point's own keys. `layer` must not be the document's own.
void inspectDrawing(Session& session, const Layer& layer);

}  // namespace skerry
