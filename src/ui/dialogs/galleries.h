#pragma once

#include "ui/session/session.h"

namespace skerry {

/// Every preset, with a picture of its region.
void showPresetGallery(Session& session);

/// The present recipe under a dozen other seeds.
void showSeedGallery(Session& session);

}  // namespace skerry
