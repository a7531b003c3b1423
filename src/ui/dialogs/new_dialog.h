#pragma once

#include "ui/session/session.h"

namespace skerry {

/// The starting points, each with a picture. Picking one replaces the document.
void showNewDialog(Session& session);

}  // namespace skerry
