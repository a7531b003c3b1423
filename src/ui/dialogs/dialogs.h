#pragma once

#include "ui/session/session.h"

namespace skerry {

/// Draws the session's top dialog, if it has one.
void drawDialogs(Session& session);

/// Whether the user pressed Enter in a dialog, and not to finish a field or in a menu.
bool dialogConfirmed();

/// A dialog's last row, aligned right, with the last button as the main one. Returns the index of
/// the one that was clicked.
std::optional<int> dialogButtons(const std::vector<std::string>& labels, bool mainEnabled = true);

struct Answer {
  std::string label;
  /// May be empty.
  std::function<void()> run;
};
/// Enter gives the last answer, and Escape none.
void askQuestion(Session& session, std::string title, std::string text,
                 std::vector<Answer> answers);

/// Saves to the document's file, or asks for one. Runs `then` if that worked.
void saveDocument(Session& session, bool askForName, const std::function<void()>& then = {});
/// Runs `action`, which drops the document, once any unsaved work has been saved or given up.
void afterSavingWork(Session& session, const std::function<void()>& action);

void offerRecovery(Session& session);
void showGoTo(Session& session, Vec2 start, std::function<void(Vec2)> go);
void showShortcuts(Session& session);

}  // namespace skerry
