#pragma once

#include <memory>
#include <string>

#include "editor/difference.h"
#include "scene/scene.h"
#include "ui/session.h"

namespace skerry {

struct Sketch;

/// The whole of the window's content. It needs a Gui, and the window's OpenGL context, all its
/// life.
class Workspace {
 public:
  /// `sketch` may be null.
  Workspace(Editor& editor, Files& files, ViewKind view, const Sketch* sketch);
  ~Workspace();

  /// Call between Gui::beginFrame() and Gui::endFrame(), and endFrame() here after that.
  void draw();
  void endFrame();

  /// Asks about unsaved work first, so wait for `session().quitting`.
  void requestQuit();

  const Session& session() const;
  /// Whether the view is final, and shows the recipe as it is now.
  bool complete() const;
  /// What the compare view last found; null before that.
  const Difference* difference() const;
  /// What the noise lab or the sketch shows, if that is the view.
  std::vector<Figure> benchFigures() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
