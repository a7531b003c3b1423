#include "ui/sketch_bench.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/hash.h"
#include "editor/thumbnails.h"
#include "editor/units.h"
#include "terrain/recipe_json.h"
#include "ui/settings_form.h"
#include "ui/surfaces.h"

namespace skerry {
namespace {

// In single quotes, unless a shell would take it as it is.
std::string shellWord(const std::string& text) {
  const auto isPlain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-.,=").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::all_of(text.begin(), text.end(), isPlain)) return text;
  std::string quoted = "'";
  for (const char letter : text)
    quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + "'";
}

void drawFigures(std::span<const Figure> figures) {
  if (figures.empty() || !foldingHeading("Figures")) return;
  for (const Figure& figure : figures) {
    Box row = reserve({availableWidth(), px(17)});
    const std::string name = displayName(figure.name);
    const std::string text = figure.text();
    tooltip(name, text);
    const double width = std::min(textSize(text).x, sizeOf(row).x * 0.62);
    drawTextIn(cut(row, Edge::Right, width + 1), text, theme::text);
    drawTextIn(row, name, theme::muted);
  }
}

}  // namespace

SketchBench::SketchBench(Workers& workers, const Sketch* first) : pane_(workers), saver_(workers) {
  for (const Sketch& sketch : sketches()) {
    if (&sketch == first) chosen_ = entries_.size();
    entries_.push_back(
        {&sketch, {Settings(sketch.parameters)}, Query<std::shared_ptr<const Picture>>(workers)});
  }
}

void SketchBench::reseed() {
  entries_[chosen_].input.seed = freshSeed();
}

std::vector<Figure> SketchBench::figures() const {
  const std::shared_ptr<const Scene> scene = pane_.scene();
  return scene ? scene->figures : std::vector<Figure>();
}

void SketchBench::exportResult(Session& session) {
  const Entry& entry = entries_[chosen_];
  playback_.stop();
  saver_.browse(session, entry.sketch->name, {".png", ".svg"},
                [sketch = entry.sketch, input = entry.input](const std::filesystem::path& file) {
                  saveScene(sketch->draw(input), file);
                });
}

std::string SketchBench::commandLine() const {
  const auto& [sketch, input, thumbnail] = entries_[chosen_];
  std::string line = fmt::format("skerry sketch {0} -o {0}.png", sketch->name);
  if (input.seed != 0) line += fmt::format(" --seed {}", input.seed);
  for (const Parameter& key : sketch->parameters) {
    const Setting& value = input.settings[key.name];
    if (value == key.defaultValue || !input.settings.applies(key)) continue;
    const bool isChoice = key.type == ParameterType::Choice;
    line += " --set " + shellWord(key.name + "=" +
                                  (isChoice ? std::get<std::string>(value) : formatSetting(value)));
  }
  return line;
}

void SketchBench::drawThumbnails(Session& session) {
  const double width = std::floor((availableWidth() - px(8)) / 2);
  const Vec2 size{width, std::round(width * 0.74)};
  const Vec2 pixels = size * ImGui::GetIO().DisplayFramebufferScale.x;
  // One at a time, and the chosen sketch first.
  bool isBusy = !pane_.current() && !pane_.scene();
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    auto& [sketch, input, thumbnail] = entries_[i];
    if (i % 2 == 1) ImGui::SameLine(0, px(8));
    const Touch touch = touchArea("sketch:" + sketch->name, size + Vec2{0, px(20)});
    tooltip(sketch->summary);
    if (touch.clicked && std::exchange(chosen_, i) != i) {
      playback_.stop();
      pane_.frame();
    }

    const auto paint = [sketch = sketch, pixels] {
      const Scene scene = sketch->draw({Settings(sketch->parameters)});
      return std::make_shared<const Picture>(
          paintScene(scene, fitted(scene, static_cast<int>(pixels.x), static_cast<int>(pixels.y))));
    };
    const auto* picture = isBusy ? thumbnail.latest() : thumbnail.ask(hashOf(pixels.x), paint);
    isBusy = isBusy || !thumbnail.current();
    const Box frame = boxAt(touch.box.low, size);
    fillBox(frame, theme::backdrop, px(5));
    if (picture)
      drawTexture(session.renderer.picture("sketch " + sketch->name, *picture), frame, px(5));
    if (i == chosen_ || touch.hovered)
      strokeBox(frame, i == chosen_ ? theme::accent : theme::white, px(5), px(2));
    drawTextIn({{frame.low.x, frame.high.y}, touch.box.high}, displayName(sketch->name),
               i == chosen_ || touch.hovered ? theme::text : theme::muted, Font::Small);
  }
}

void SketchBench::drawControls(Session& session) {
  auto& [sketch, input, thumbnail] = entries_[chosen_];
  drawTextIn(reserve({availableWidth() - controlHeight(), controlHeight()}),
             displayName(sketch->name), theme::text, Font::Title);
  ImGui::SameLine(0, 0);
  if (iconButton("Copy command", Icon::Copy)) {
    ImGui::SetClipboardText(commandLine().c_str());
    session.editor.notices().inform("Copied: " + commandLine());
  }
  tooltip("Copy the command that draws this", commandLine());
  paragraph(sketch->summary, theme::muted, Font::Small);
  addSpace(px(8));

  const SketchClock& clock = sketch->clock;
  if (!clock.key.empty() && input.settings.applies(input.settings.parameter(clock.key))) {
    playback_.drawButtons(input.settings, clock.key, clock.perSecond);
    playback_.advance(input.settings, clock.key, clock.perSecond, pane_.current());
  } else {
    playback_.stop();
  }
  drawSeedField(session, input.seed);
  drawLooseForm(session, sketch->name, "", input.settings);
  drawFigures(figures());
}

ViewStatus SketchBench::draw(Session& session, const Box& box) {
  Box middle = box;
  const Box left = cut(middle, Edge::Left, px(228));
  const Box right = cut(middle, Edge::Right, std::min<double>(px(324), sizeOf(box).x * 0.36));
  const auto ask = [&] {
    const Entry& entry = entries_[chosen_];
    pane_.ask(hashOf(chosen_, entry.input.seed, settingsKey(entry.input.settings)),
              [sketch = entry.sketch, input = entry.input] { return sketch->draw(input); });
  };
  // Once to collect what is ready, and again for what the controls have changed.
  ask();
  panel("sketch list", left, {.padding = {px(12), px(12)}, .scrolls = true},
        [&] { drawThumbnails(session); });
  panel("sketch controls", right, {.padding = {px(14), px(12)}, .scrolls = true},
        [&] { drawControls(session); });
  ask();
  saver_.update(session.editor.notices());
  return pane_.draw(session, middle);
}

}  // namespace skerry
