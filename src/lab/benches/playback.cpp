#include "lab/benches/playback.h"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "engine/core/units.h"
#include "ui/kit/widgets.h"
#include "ui/views/map_frame.h"

namespace skerry {

void Playback::drawButtons(Settings& settings, const std::string& key, double perSecond) {
  const Parameter& clock = settings.parameter(key);
  const bool pressed = keysSteer() && Gui::current().input().pressed({GLFW_KEY_SPACE});
  const double width = availableWidth() - px(22) - 2 * controlHeight() - px(4);
  if (button(playing() ? "Pause" : "Play",
             {.icon = playing() ? Icon::Pause : Icon::Play, .width = width}) ||
      pressed) {
    lastSeconds_ = playing() ? std::nullopt : std::optional(Gui::current().nowSeconds());
  }
  tooltip("Runs " + displayName(key) + "  (Space)");

  const double step = clock.type == ParameterType::Integer ? 1 : perSecond / 4;
  for (const double way : {-1.0, 1.0}) {
    const char* name = way < 0 ? "Step back" : "Step on";
    ImGui::SameLine(0, way < 0 ? px(4) : 0);
    if (iconButton(name, way < 0 ? Icon::StepBack : Icon::StepOn)) {
      stop();
      settings.set(
          key, std::clamp(settings.number(key) + way * step, clock.range.low, clock.range.high));
    }
    tooltip(name);
  }
}

void Playback::advance(Settings& settings, const std::string& key, double perSecond, bool ready) {
  if (!playing() || !ready) return;
  const Parameter& clock = settings.parameter(key);
  Gui& gui = Gui::current();
  const double interval = clock.type == ParameterType::Integer ? 1 / perSecond : 1.0 / 60;
  const double elapsed = gui.nowSeconds() - *lastSeconds_;
  if (elapsed >= interval) {
    const double step =
        clock.type == ParameterType::Integer ? 1 : std::min(elapsed, 0.25) * perSecond;
    const double now = settings.number(key);
    const Range span = clock.sliderRange;
    settings.set(
        key, now >= span.high ? span.low : std::min(roundedTo(now + step, step / 20), span.high));
    lastSeconds_ = gui.nowSeconds();
  }
  gui.memory().nextFrameSeconds = std::min(gui.memory().nextFrameSeconds, *lastSeconds_ + interval);
}

}  // namespace skerry
