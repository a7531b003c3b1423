#pragma once

#include "ui/session/session.h"

namespace skerry {

/// Offers all that `skerry export` does, and starts the session's export job.
void showExportDialog(Session& session);

}  // namespace skerry
