#include "ui/window/workspace.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/background_saver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/kit/surfaces.h"
#include "ui/panels/bars.h"
#include "ui/panels/command_table.h"
#include "ui/panels/inspector.h"
#include "ui/panels/messages.h"
#include "ui/panels/recipe_panel.h"
#include "ui/views/compare_view.h"
#include "ui/views/landscape_view.h"
#include "ui/views/map_view.h"
#include "ui/views/tool_palette.h"

namespace skerry {

namespace {

// Indexed by ViewKind.
constexpr std::array<const char*, 3> viewNames = {"map", "3d", "compare"};

}  // namespace

struct Workspace::State {
  State(Editor& editor, Files& files, const BenchMaker& makeBenches)
      : session(editor, files), map(editor.workers()), compare(editor) {
    if (makeBenches) benches = makeBenches(editor.workers());
    for (const auto& bench : benches) session.benches.push_back(bench.get());
  }

  View& view() {
    const std::array<View*, 3> views = {&map, &landscape, &compare};
    return *views[static_cast<int>(session.view)];
  }

  void switchTo(ViewKind kind) {
    if (kind != session.view && !session.atBench()) view().leave(session);
    session.view = kind;
    session.bench = nullptr;
  }

  void switchTo(Bench* bench) {
    if (!session.atBench()) view().leave(session);
    session.bench = bench;
    const auto found = std::find(session.benches.begin(), session.benches.end(), bench);
    session.lastBench = static_cast<int>(found - session.benches.begin());
  }

  void addViewCommands();
  void divertCommands();
  void openDropped(const std::vector<std::filesystem::path>& files);
  void followEditor();
  void drawSidePanels(Box& rest);
  void drawView(const Box& box);

  Session session;
  MapView map;
  LandscapeView landscape;
  CompareView compare;
  std::vector<std::unique_ptr<Bench>> benches;
  BackgroundSaver listSaver{session.editor.workers()};
  ViewStatus status;
  int openCount = 0;
  /// The channel of a solo layer that the map was switched to, and the style to go back to.
  std::string soloChannel;
  MapStyle styleBeforeSolo;
};

void Workspace::State::addViewCommands() {
  const auto add = [&](Action action, const std::string& name, Shortcut shortcut,
                       std::function<void()> run, bool startsGroup = false) {
    session.commands.add({action, "View", name, shortcut, std::move(run), {}, startsGroup});
  };
  add(Action::ShowMap, "Map", {GLFW_KEY_1}, [this] { switchTo(ViewKind::Map); });
  add(Action::Show3d, "3D", {GLFW_KEY_2}, [this] { switchTo(ViewKind::ThreeD); });
  add(Action::ShowCompare, "Compare", {GLFW_KEY_3}, [this] { switchTo(ViewKind::Compare); });
  int tab = viewNames.size();
  for (Bench* bench : session.benches) {
    add(
        showTab(tab), bench->title(), {GLFW_KEY_1 + tab}, [this, bench] { switchTo(bench); },
        bench == session.benches.front());
    ++tab;
  }
  add(
      Action::FrameRegion, "Frame region", {GLFW_KEY_F}, [this] { session.framesRegion = true; },
      true);
  add(Action::GoTo, "Go to…", {GLFW_KEY_G}, [this] {
    showGoTo(session, session.camera.center(),
             [this](Vec2 place) { session.camera.moveTo(place); });
  });
  add(
      Action::CrossSection, "Cross-section", {GLFW_KEY_X},
      [this] {
        switchTo(ViewKind::Map);
        map.toggleSection();
      },
      true);
  add(Action::Contours, "Contours", {GLFW_KEY_C},
      [this] { session.style.contours = !session.style.contours; });
  add(Action::Chunks, "Chunks", {GLFW_KEY_K}, [this] {
    switchTo(ViewKind::Map);
    map.toggleChunks();
  });
  add(Action::SidePanels, "Side panels", {GLFW_KEY_H},
      [this] { session.showsPanels = !session.showsPanels; });
  session.commands.add(
      {Action::Shortcuts, "Help", "Shortcuts", {GLFW_KEY_F1}, [this] { showShortcuts(session); }});
  session.commands.add({Action::About, "Help", "About Skerry", {}, [this] { showAbout(session); }});
}

// At a bench the recipe is out of sight, so nothing may change it unnoticed.
void Workspace::State::divertCommands() {
  const auto divert = [&](Action action, const std::function<void()>& run = {}) {
    session.commands.divert(
        action, [this] { return session.atBench(); }, run);
  };
  divert(Action::RandomSeed, [this] { session.bench->reseed(); });
  divert(Action::Export, [this] { session.bench->exportResult(session); });
  divert(Action::FrameRegion, [this] { session.bench->frame(); });
  for (const MenuCommand& command : session.commands.all()) {
    if (needsRecipeInSight(command.action)) divert(command.action);
  }
}

void Workspace::State::openDropped(const std::vector<std::filesystem::path>& files) {
  if (session.atBench() && session.bench->takeDropped(files[0])) return;
  areMapsToImport(files) ? showImportDialog(session, files) : openFile(session, files[0]);
}

void Workspace::State::followEditor() {
  Editor& editor = session.editor;
  session.drafting.update();
  session.roads.update();
  const std::string problem = editor.problem();
  editor.update();
  // The side panels have been drawn with the old one.
  if (editor.problem() != problem) requestFrame();
  if (!editor.upToDate()) return;
  if (std::exchange(openCount, editor.openCount()) != editor.openCount()) {
    session.framesRegion = true;
    session.foldedFolders.clear();
    if (session.atBench()) switchTo(ViewKind::Map);
    // The last export's name belongs to the last document.
    session.exportForm.choices.output.clear();
  }

  const Layer* solo = editor.soloLayer();
  std::string channel = solo ? solo->settings.text("output") : "";
  if (channel == "height" || channel == "biome" || !editor.terrain() ||
      !editor.terrain()->hasChannel(channel)) {
    channel.clear();
  }
  if (channel == soloChannel) return;
  if (soloChannel.empty()) styleBeforeSolo = session.style;
  session.style = channel.empty()
                      ? styleBeforeSolo
                      : showingChannel(session.style, editor.terrain()->plan->channel(channel));
  soloChannel = channel;
}

void Workspace::State::drawSidePanels(Box& rest) {
  Preferences& preferences = session.files.preferences();
  const double scale = Gui::current().scale();
  const auto allowed = [&](double width) {
    // The view keeps room for the drawing tools and its own toolbar.
    const double whole = sizeOf(rest).x / scale;
    const double widest = std::min({whole * 0.36, (whole - 212) / 2, 640.0});
    return static_cast<float>(std::min(std::max(width, 210.0), widest));
  };
  const float layersWidth = allowed(preferences.layersWidth);
  const float inspectorWidth = allowed(preferences.inspectorWidth);
  const Box whole = rest;
  Box middle = rest;
  drawRecipePanel(session, cut(middle, Edge::Left, px(layersWidth)));
  drawInspector(session, cut(middle, Edge::Right, px(inspectorWidth)));

  if (const auto x = splitter("left splitter", middle.low.x + px(2), whole.low.y, whole.high.y)) {
    preferences.layersWidth = allowed((*x - whole.low.x) / scale);
  }
  if (const auto x = splitter("right splitter", middle.high.x, whole.low.y, whole.high.y)) {
    preferences.inspectorWidth = allowed((whole.high.x - *x) / scale);
  }
  rest = middle;
}

void Workspace::State::drawView(const Box& box) {
  Editor& editor = session.editor;
  if (!editor.terrain()) {
    panel("no terrain", box, {.ink = theme::backdrop}, [] {});
    status = {.complete = editor.upToDate()};
    return;
  }
  status = view().draw(session, box);
  const bool isNew = !session.shown || session.shown->key != editor.cpuTerrain().key;
  if (status.caughtUp && isNew) {
    session.shown = editor.cpuTerrain();
    requestFrame();
  }
}

Workspace::Workspace(Editor& editor, Files& files, const std::string& view,
                     const BenchMaker& makeBenches)
    : state_(std::make_unique<State>(editor, files, makeBenches)) {
  Session& session = state_->session;
  for (std::size_t i = 0; i < viewNames.size(); ++i) {
    if (view == viewNames[i]) session.view = static_cast<ViewKind>(i);
  }
  for (Bench* bench : session.benches) {
    if (view == bench->name()) state_->switchTo(bench);
  }
  addFileCommands(session, state_->listSaver);
  addEditCommands(session);
  addLayerCommands(session);
  state_->addViewCommands();
  // The 3D view tells the session's camera how much it shows only as it is left.
  session.commands.divert(
      Action::SetRegionToView, [&session] { return session.view == ViewKind::ThreeD; },
      [this] {
        state_->landscape.leave(state_->session);
        setRegionToView(state_->session);
      });
  state_->divertCommands();
  if (files.recoverable()) offerRecovery(session);
}

Workspace::~Workspace() = default;

void Workspace::draw() {
  State& state = *state_;
  Session& session = state.session;
  Gui& gui = Gui::current();
  if (keysSteer() && !ImGui::IsAnyItemActive() && !takeDrawingKey(session, gui.input()))
    session.commands.takeShortcut(gui.input());
  session.commands.runRequested();
  if (keysSteer() && gui.typing() && gui.input().pressedAny()) {
    // The field gives up its text in this frame, and the command runs in the next.
    Gui::finishTyping();
    session.commands.takeShortcut(gui.input());
    requestFrame();
  }
  if (const auto dropped = gui.input().takeDroppedFiles();
      !dropped.empty() && session.dialogs.empty()) {
    state.openDropped({dropped.begin(), dropped.end()});
  }
  session.pointedAt.reset();

  Box rest{{}, fromIm(ImGui::GetIO().DisplaySize)};
  drawTopBar(session, cut(rest, Edge::Top, px(42)));
  const Box statusBar = cut(rest, Edge::Bottom, px(26));
  if (!session.atBench() && (session.showsPanels || session.renaming)) state.drawSidePanels(rest);
  state.followEditor();
  state.listSaver.update(session.editor.notices());
  if (session.atBench()) {
    drawLabBar(session, cut(rest, Edge::Top, px(40)));
    state.status = session.bench->draw(session, rest);
  } else {
    state.drawView(rest);
  }
  if (state.status.error.empty()) state.status.error = session.renderer.error();
  drawStatusBar(session, statusBar, state.status);
  drawDialogs(session);

  if (!gui.memory().complaint.empty()) {
    session.editor.notices().complain(std::exchange(gui.memory().complaint, {}));
  }
  drawMessages(session, rest, state.status);
  if (!ImGui::IsAnyItemActive() || gui.typing()) session.editor.document().finishStep();
}

void Workspace::endFrame() {
  state_->session.renderer.endFrame();
}

bool Workspace::runWaitingTask() {
  Session& session = state_->session;
  if (!session.waitingTask) return false;
  session.editor.notices().attempt(std::exchange(session.waitingTask, {}));
  return true;
}

void Workspace::requestQuit() {
  state_->session.waitingTask = {};
  state_->session.dialogs.clear();
  state_->session.commands.request(Action::Quit);
}

const Session& Workspace::session() const {
  return state_->session;
}

std::string Workspace::viewName() const {
  const Session& session = state_->session;
  return session.atBench() ? session.bench->name() : viewNames[static_cast<int>(session.view)];
}

const std::string& Workspace::viewError() const {
  return state_->status.error;
}

bool Workspace::complete() const {
  return state_->status.complete && state_->session.editor.upToDate() &&
         !state_->session.roads.isRouting();
}

std::vector<Figure> Workspace::benchFigures() const {
  return state_->session.atBench() ? state_->session.bench->figures() : std::vector<Figure>();
}

const Difference* Workspace::difference() const {
  return state_->compare.comparer().difference();
}

}  // namespace skerry
