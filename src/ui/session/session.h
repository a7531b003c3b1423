#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "document/background_export.h"
#include "document/drafting.h"
#include "document/export_form.h"
#include "document/files.h"
#include "document/road_planner.h"
#include "map/drawing/map_renderer.h"
#include "map/map_scene.h"
#include "measure/survey.h"
#include "ui/session/commands.h"

namespace skerry {

class Bench;
struct Session;

/// A window that takes over until it is answered. Escape closes it.
class Dialog {
 public:
  virtual ~Dialog() = default;
  virtual std::string title() const = 0;
  /// At a scale of 1.
  virtual double width() const { return 420; }
  /// Returns false to close.
  virtual bool draw(Session& session) = 0;
  /// Called when Escape or the cross closes it.
  virtual void dismiss(Session& /*session*/) {}

  /// As it was last drawn.
  double heightPixels = 0;
};

enum class ViewKind { Map, ThreeD, Compare };

/// The heading in the layer list whose name is being typed.
struct FolderRenaming {
  /// Focus comes a frame or two after it is asked for.
  static constexpr int focusFrames = 4;

  /// The first layer under it.
  std::string layerId;
  /// It is a text box while this counts down to focus, and for as long as it has that.
  int framesLeft = 0;
};

/// What the panels of one window share. The recipe changes only through `editor`.
struct Session {
  Session(Editor& openEditor, Files& openFiles) : editor(openEditor), files(openFiles) {}

  Editor& editor;
  Files& files;
  MapRenderer renderer;
  Commands commands;

  ViewKind view = ViewKind::Map;
  /// Those that this build has, in their order within the Lab tab.
  std::vector<Bench*> benches;
  /// The one that shows in place of the view and the recipe, if any.
  Bench* bench = nullptr;
  /// The one that the Lab tab opens on, as an index.
  int lastBench = 0;
  bool atBench() const { return bench != nullptr; }
  /// The map and the compare view share these.
  MapCamera camera;
  MapStyle style;
  /// Whether the camera should frame the export region once it knows its size.
  bool framesRegion = true;
  /// The camera as framing left it. Until it is moved, it frames the region again on a new width.
  MapCamera framed;

  /// The terrain on screen, which the readouts measure. It lags behind edits, so that they do not
  /// start bakes for recipes that a slider only passed through.
  std::optional<Terrain> shown;
  /// The ground under the pointer in this frame.
  std::optional<Vec2> pointedAt;
  Query<Probe> probe{editor.workers()};
  /// The height that the selected site would have without its layer.
  Query<double> groundUnderSite{editor.workers()};
  /// For the channel menu that is open.
  Query<std::vector<Channel>> channelsAbove{editor.workers()};
  Query<Histogram> histogram{editor.workers()};

  Drafting drafting{editor};
  RoadPlanner roads{editor};

  /// The last export's choices, which the dialog starts from.
  ExportForm exportForm;
  std::unique_ptr<BackgroundExport> exportJob;

  /// The last is the one that shows.
  std::vector<std::unique_ptr<Dialog>> dialogs;
  /// What holds up the window, as the system's file dialog does. It runs between frames, once the
  /// last click has been drawn.
  std::function<void()> waitingTask;
  bool showsPanels = true;
  bool renaming = false;
  FolderRenaming folderRenaming;
  std::set<std::string> foldedFolders;
  /// The selected layer that the list last scrolled to.
  std::string listShows;
  /// The warnings about files that no longer float over the view.
  std::set<std::string> dismissedWarnings;
  bool quitting = false;
};

// These two need `session.shown`, and return the latest answer, which may be to an older question.
const Probe* askProbe(Session& session, Vec2 position);
/// Of the export region.
const Histogram* askHistogram(Session& session);

Box regionOf(const Recipe& recipe);

}  // namespace skerry
