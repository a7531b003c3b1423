#pragma once

#include "ui/dialogs/background_saver.h"

namespace skerry {

// The rows of the menus, in order.
void addFileCommands(Session& session, BackgroundSaver& listSaver);
void addEditCommands(Session& session);
void addLayerCommands(Session& session);

/// Makes the export region a square within what the session's camera shows.
void setRegionToView(Session& session);

/// Opens a recipe or an exported PNG, once any unsaved work is dealt with.
void openFile(Session& session, const std::filesystem::path& file);

}  // namespace skerry
