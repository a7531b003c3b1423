#include "ui/window/explorer.h"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <fstream>

#include "engine/core/error.h"
#include "gpu/read_framebuffer.h"
#include "map/drawing/display_backend.h"
#include "platform/files.h"
#include "platform/user_folders.h"
#include "ui/kit/gui.h"
#include "ui/window/state_report.h"
#include "ui/window/window.h"
#include "ui/window/workspace.h"

namespace skerry {
namespace {

Processors findProcessors(ExplorerBackend backend, AppWindow& window) {
  const auto bakes = std::make_shared<BakeCache>();
  const Target target = backend == ExplorerBackend::Scalar ? Target::Scalar : bestTarget();
  Processors processors{.cpu = std::make_shared<const CpuBackend>(bakes, target)};
  try {
    const auto gpu = std::make_shared<const DisplayBackend>(bakes, window.computeContext());
    processors.gpu = gpu;
    processors.gpuIsSoftware = gpu->isSoftware();
  } catch (const Failure& failure) {
    processors.gpuProblem = failure.what();
  }
  return processors;
}

LoadedRecipe startingDocument(const ExplorerOptions& options) {
  const std::filesystem::path& path = options.recipePath;
  if (path.empty()) return {.recipe = options.recipe, .name = options.presetName};
  return loadRecipe(wholePath(path).string());
}

/// The window and its main loop, which draws only when something has changed.
class Explorer {
 public:
  explicit Explorer(const ExplorerOptions& options)
      : options_(options),
        processors_(findProcessors(options.backend, window_)),
        workers_([this] {
          woken_ = true;
          glfwPostEmptyEvent();
        }),
        editor_(startingDocument(options), processors_, workers_),
        // A screenshot neither depends on the user's settings nor changes them.
        files_(editor_, takesScreenshot() ? std::filesystem::path() : configFolder()),
        gui_(window_.handle()),
        workspace_(editor_, files_, options.view, options.makeBenches) {
    editor_.notices().advance(glfwGetTime());
    // Flags that change a file's recipe are unsaved work like any other.
    editor_.document().edit("Apply the command line", options.recipe);
    editor_.document().finishStep();
    editor_.useGpu(options.backend == ExplorerBackend::Gpu);
    if (!processors_.gpu)
      editor_.notices().complain("Running on the CPU: " + processors_.gpuProblem);
    if (const char* path = std::getenv("SKERRY_WINDOW_STATE")) stateFile_ = path;

    const Preferences& preferences = files_.preferences();
    const bool sized = options.windowWidth > 0;
    window_.show(sized ? options.windowWidth : preferences.windowWidth,
                 sized ? options.windowHeight : preferences.windowHeight);
  }

  void run() {
    while (!workspace_.session().quitting) {
      window_.drawWhileResizing([this] { drawFrame(); }, [this] { waitForWork(); });
      drawFrame();
      if (framesOwed_ == 0 && workspace_.runWaitingTask()) framesOwed_ = framesAfterInput + 1;
      if (settled_ && takesScreenshot()) return;
    }
    Preferences& preferences = files_.preferences();
    glfwGetWindowSize(window_.handle(), &preferences.windowWidth, &preferences.windowHeight);
    files_.close();
    // A bake may take a moment to finish, and nobody needs to watch that.
    glfwHideWindow(window_.handle());
  }

 private:
  /// ImGui answers some input a frame or two late, as when a new menu measures itself.
  static constexpr int framesAfterInput = 2;

  bool takesScreenshot() const { return !options_.screenshotPath.empty(); }

  double uiScale() {
    const double chosen = files_.preferences().uiScale;
    const double scale = options_.uiScale > 0 ? options_.uiScale
                         : chosen > 0         ? chosen
                                              : window_.monitorScale();
    return std::clamp(scale, 0.5, 4.0);
  }

  bool hasWork(double now) {
    if (glfwWindowShouldClose(window_.handle())) {
      glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
      // It may have to ask about unsaved work.
      if (window_.hasNoArea()) glfwRestoreWindow(window_.handle());
      workspace_.requestQuit();
      framesOwed_ = framesAfterInput + 1;
    }
    const bool noticeRanOut = editor_.notices().advance(now);
    if (files_.poll(now) || window_.takeDamage()) framesOwed_ = framesAfterInput + 1;
    if (window_.hasNoArea()) return false;
    return woken_.exchange(false) || noticeRanOut || framesOwed_ > 0 || gui_.input().needsFrame() ||
           now >= gui_.memory().nextFrameSeconds;
  }

  void waitForWork() {
    constexpr double pollSeconds = 0.45;
    glfwPollEvents();
    while (!hasWork(glfwGetTime())) {
      const double untilFrame = gui_.memory().nextFrameSeconds - glfwGetTime();
      glfwWaitEventsTimeout(window_.hasNoArea() ? pollSeconds
                                                : std::clamp(untilFrame, 1e-3, pollSeconds));
    }
  }

  void drawFrame() {
    const std::uint64_t finishedBefore = workers_.finished();
    const double now = glfwGetTime();
    gui_.beginFrame(now, uiScale(), window_.density());
    workspace_.draw();

    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_.handle(), &width, &height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    gui_.endFrame();
    workspace_.endFrame();

    framesOwed_ = gui_.input().hadPresses() ? framesAfterInput : std::max(framesOwed_ - 1, 0);
    settled_ = framesOwed_ == 0 && !workspace_.session().waitingTask && workspace_.complete() &&
               !gui_.input().needsFrame() && gui_.memory().nextFrameSeconds > now &&
               workers_.submitted() == finishedBefore;
    if (settled_ && takesScreenshot()) {
      savePicture(readFramebuffer(width, height), options_.screenshotPath);
    }
    window_.present();

    const Document& document = editor_.document();
    window_.setTitle(document.name() + (document.modified() ? "*" : "") + " - Skerry");
    reportState();
  }

  void reportState() {
    ++frame_;
    if (stateFile_.empty()) return;
    // Renamed into place so that a reader never sees half, but not synced, which would slow frames.
    const std::filesystem::path draft = stateFile_.string() + ".new";
    std::ofstream(draft) << describeWindow(workspace_, {frame_, settled_});
    std::error_code readerWillNotice;
    std::filesystem::rename(draft, stateFile_, readerWillNotice);
  }

  const ExplorerOptions& options_;
  AppWindow window_;
  /// After the window, whose context the GPU's shares, and before everything that holds its tiles.
  Processors processors_;
  std::atomic<bool> woken_ = false;
  Workers workers_;
  Editor editor_;
  Files files_;
  Gui gui_;
  Workspace workspace_;

  std::filesystem::path stateFile_;
  std::uint64_t frame_ = 0;
  int framesOwed_ = framesAfterInput + 1;
  bool settled_ = false;
};

}  // namespace

int runExplorer(const ExplorerOptions& options) {
  Explorer(options).run();
  return 0;
}

}  // namespace skerry
