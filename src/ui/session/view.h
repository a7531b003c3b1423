#pragma once

#include <string>

#include "ui/session/session.h"

namespace skerry {

struct ViewStatus {
  /// Whether the picture is of the editor's present terrain, though perhaps coarse.
  bool caughtUp = false;
  /// Whether it is final.
  bool complete = false;
  std::string error;
};

/// One way of looking at the terrain, in the middle of the window.
class View {
 public:
  virtual ~View() = default;

  /// Called only when the editor has a terrain.
  virtual ViewStatus draw(Session& session, const Box& box) = 0;
  /// Another view is taking over, from the session's camera.
  virtual void leave(Session& session) = 0;
};

}  // namespace skerry
