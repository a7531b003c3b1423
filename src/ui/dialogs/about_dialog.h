#pragma once

#include "ui/session/session.h"

namespace skerry {

/// Shows what a bug report needs, and offers to copy it.
void showAbout(Session& session);

}  // namespace skerry
