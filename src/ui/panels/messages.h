#pragma once

#include "ui/session/session.h"
#include "ui/session/view.h"

namespace skerry {

/// Cards over the view. At its top are lasting states: a recipe's error, a solo layer, a file that
/// changed on disk. At its bottom are passing notices, and the export's progress and report.
void drawMessages(Session& session, const Box& view, const ViewStatus& status);

}  // namespace skerry
