#pragma once

#include "ui/session/session.h"
#include "ui/session/view.h"

namespace skerry {

/// Menus, undo, the choice of view and of processor, and the export button.
void drawTopBar(Session& session, const Box& box);

/// The choice of bench, while one shows.
void drawLabBar(Session& session, const Box& box);

/// What lies under the pointer, and what the machine is doing.
void drawStatusBar(Session& session, const Box& box, const ViewStatus& status);

}  // namespace skerry
