#pragma once

#include <string>

#include "engine/core/error.h"
#include "ui/kit/draw.h"
#include "ui/session/session.h"

namespace skerry {

struct ViewStatus {
  /// Whether the picture is of the editor's present terrain, though perhaps coarse.
  bool caughtUp = false;
  /// Whether it is final.
  bool complete = false;
  std::string error;
};

/// What Failure a view's drawing throws, or nothing. A driver that rejects one view's shader must
/// not take the window with it.
inline std::string failureOf(const std::function<void()>& draw) {
  try {
    draw();
    return {};
  } catch (const Failure& failure) {
    return failure.what();
  }
}

/// Otherwise the toolbar's icons go on a second row, so that it stays within the view.
inline bool fitsOneToolbarRow(const Box& view) {
  return sizeOf(view).x >= px(300);
}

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
