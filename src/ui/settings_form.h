#pragma once

#include <string>

#include "ui/session.h"

namespace skerry {

/// A control for each parameter that applies, under its group's heading. `section` names the
/// settings as for Editor::set(). They must not be the document's own, which an edit replaces.
void drawSettingsForm(Session& session, const std::string& section, const Settings& settings,
                      const std::function<void()>& afterMainGroup = {});

}  // namespace skerry
