#pragma once

#include "ui/dialogs/background_saver.h"

namespace skerry {

// Each asks for a file, and lists in it what lies in the export region.

void browseToExportScatter(Session& session, BackgroundSaver& saver);
void browseToExportFeatures(Session& session, BackgroundSaver& saver);

}  // namespace skerry
