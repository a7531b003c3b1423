#pragma once

#include <string>

#include "ui/session/session.h"

namespace skerry {

/// A control for each parameter that applies: the basic ones, or the main group if the table marks
/// none, and then the rest under Advanced. `section` names the settings as for Editor::set(). They
/// must not be the document's own, which an edit replaces.
void drawSettingsForm(Session& session, const std::string& section, const Settings& settings,
                      const std::function<void()>& afterMainGroup = {});

/// Every group of settings that are not the recipe's, which it changes in place. `name` tells forms
/// apart, and `keyPrefix` is what `--set` has before a key.
void drawLooseForm(Session& session, const std::string& name, const std::string& keyPrefix,
                   Settings& settings, const std::function<void()>& afterMainGroup = {});

}  // namespace skerry
