#pragma once

#include <memory>
#include <string>

#include "measure/difference.h"
#include "ui/session/bench.h"
#include "ui/session/session.h"

namespace skerry {

/// The whole of the window's content. It needs a Gui, and the window's OpenGL context, all its
/// life.
class Workspace {
 public:
  /// `view` is a name as `--view` takes it. `makeBenches` may be empty.
  Workspace(Editor& editor, Files& files, const std::string& view, const BenchMaker& makeBenches);
  ~Workspace();

  /// Call between Gui::beginFrame() and Gui::endFrame(), and endFrame() here after that.
  void draw();
  void endFrame();
  /// Runs Session::waitingTask, and returns whether there was one.
  bool runWaitingTask();

  /// Asks about unsaved work first, so wait for `session().quitting`.
  void requestQuit();

  const Session& session() const;
  std::string viewName() const;
  /// Why the view cannot show its picture, or nothing.
  const std::string& viewError() const;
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
