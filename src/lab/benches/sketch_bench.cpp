#include "lab/benches/sketch_bench.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "document/fresh_seed.h"
#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "engine/recipe/recipe_json.h"
#include "lab/benches/bench_fields.h"
#include "lab/sketches/sketch_files.h"
#include "ui/kit/surfaces.h"
#include "ui/panels/settings_form.h"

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
    const std::string name = displayName(figure.name);
    const std::string text = figure.text();
    const bool fits = textSize(name).x + textSize(text).x + px(8) < availableWidth();
    const Touch touch = touchArea("figure:" + figure.name, {availableWidth(), px(17)});
    tooltip("Click to copy");
    if (touch.clicked) ImGui::SetClipboardText(text.c_str());
    drawTextIn(touch.box, name, theme::muted);
    if (fits) {
      drawText({touch.box.high.x, centerOf(touch.box).y}, align::right, text, theme::text);
    } else {
      paragraph(text.size() > 120 ? "…" + text.substr(text.size() - 100) : text);
    }
  }
}

}  // namespace

SketchBench::SketchBench(Workers& workers, const Sketch* first) : pane_(workers), saver_(workers) {
  for (const Sketch& sketch : sketches()) {
    if (&sketch == first) chosen_ = entries_.size();
    entries_.push_back(
        {&sketch, {Settings(sketch.parameters)}, decltype(Entry::thumbnail)(workers)});
  }
}

void SketchBench::reseed() {
  entries_[chosen_].input.seed = freshSeed();
}

std::vector<Figure> SketchBench::figures() const {
  const std::shared_ptr<const Scene> scene = pane_.scene();
  return scene ? scene->figures : std::vector<Figure>();
}

void SketchBench::frame() {
  pane_.frame();
  Settings& settings = entries_[chosen_].input.settings;
  for (const Parameter& key : settings.table()) {
    if (key.group == cameraGroup) settings.set(key.name, key.defaultValue);
  }
}

void SketchBench::choose(std::size_t index) {
  if (std::exchange(chosen_, index) == index) return;
  playback_.stop();
  pane_.frame();
}

std::uint64_t SketchBench::equip(SketchInput& input, const Sketch& sketch, const Editor& editor) {
  input.cpu = editor.processors().cpu;
  input.gpu = editor.processors().gpu;
  if (!sketch.usesTerrain || !editor.terrain()) return 0;
  input.terrain = editor.cpuTerrain().plan;
  input.region = regionOf(editor.shownRecipe());
  return editor.cpuTerrain().key;
}

void SketchBench::exportResult(Session& session) {
  const Entry& entry = entries_[chosen_];
  playback_.stop();
  std::vector<std::string> extensions = entry.sketch->formats;
  extensions.insert(extensions.begin(), {".png", ".jpg"});
  const auto prepare = [sketch = entry.sketch, input = entry.input](
                           const std::filesystem::path& file) -> std::function<void()> {
    if (sketch->fly == nullptr) return [=] { saveSketch(sketch->draw(input), file); };
    // Only this thread can draw a solid. Its slow parts are in the cache, since it is on screen.
    Scene scene = sketch->draw(input);
    if (needsFlattening(scene, file)) scene = flattened(scene, 0);
    return [scene, file] { saveSketch(scene, file); };
  };
  saver_.browseAndPrepare(session, entry.sketch->name, extensions, prepare);
}

std::string SketchBench::commandLine(const Document& document) const {
  const Sketch& sketch = *entries_[chosen_].sketch;
  const SketchInput& input = entries_[chosen_].input;
  std::string line = fmt::format("skerry sketch {0} -o {0}.png", sketch.name);
  if (sketch.usesTerrain)
    line += " --recipe " +
            shellWord(document.file().empty() ? document.name() : document.file().string());
  if (input.seed != 0) line += fmt::format(" --seed {}", input.seed);
  for (const Parameter& key : sketch.parameters) {
    const Setting& value = input.settings[key.name];
    if (value == key.defaultValue || !input.settings.applies(key)) continue;
    const bool isChoice = key.type == ParameterType::Choice;
    line += " --set " + shellWord(key.name + "=" +
                                  (isChoice ? std::get<std::string>(value) : formatSetting(value)));
  }
  return line;
}

bool SketchBench::updateThumbnail(Entry& entry, const Editor& editor, Vec2 pixels) {
  SketchInput input{Settings(entry.sketch->parameters)};
  const std::uint64_t key = hashOf(pixels.x, equip(input, *entry.sketch, editor));
  if (key == entry.pictureKey) return true;
  const auto width = static_cast<int>(pixels.x);
  const auto height = static_cast<int>(pixels.y);
  const auto* made = entry.thumbnail.ask(key, [sketch = entry.sketch, input, width, height] {
    const Scene scene = sketch->draw(input);
    return std::pair(Scene{.solid = scene.solid}, std::make_shared<const Picture>(paintScene(
                                                      scene, fitted(scene, width, height))));
  });
  if (!entry.thumbnail.current()) return false;
  entry.pictureKey = key;
  if (!entry.thumbnail.error().empty()) return true;
  entry.picture = made->second;
  if (made->first.solid) {
    // The pane says why, if the sketch is chosen.
    failureOf([&] {
      entry.picture = std::make_shared<const Picture>(
          SolidRenderer().picture(*made->first.solid, width, height));
    });
  }
  return true;
}

void SketchBench::drawThumbnails(Session& session) {
  const double width = std::floor((availableWidth() - px(8)) / 2);
  const Vec2 size{width, std::round(width * 0.74)};
  // One at a time, those in sight only, and after the chosen sketch itself.
  bool isBusy = !pane_.current() && !pane_.scene();
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    Entry& entry = entries_[i];
    const std::string& name = entry.sketch->name;
    if (i % 2 == 1) ImGui::SameLine(0, px(8));
    const Touch touch = touchArea("sketch:" + name, size + Vec2{0, px(20)});
    if (i == chosen_ && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
    isBusy = isBusy || (ImGui::IsItemVisible() &&
                        !updateThumbnail(entry, session.editor,
                                         size * ImGui::GetIO().DisplayFramebufferScale.x));
    tooltip(entry.sketch->summary);
    if (touch.clicked) choose(i);

    const Box frame = boxAt(touch.box.low, size);
    fillBox(frame, theme::backdrop, px(5));
    if (entry.picture)
      drawTexture(session.renderer.picture("sketch " + name, entry.picture), frame, px(5));
    if (i == chosen_ || touch.hovered)
      strokeBox(frame, i == chosen_ ? theme::accent : theme::white, px(5), px(2));
    drawTextIn({{frame.low.x, frame.high.y}, touch.box.high}, displayName(name),
               i == chosen_ || touch.hovered ? theme::text : theme::muted, Font::Small);
  }
}

void SketchBench::drawControls(Session& session, bool offersChoice) {
  const Sketch& sketch = *entries_[chosen_].sketch;
  SketchInput& input = entries_[chosen_].input;
  const double titleWidth = availableWidth() - controlHeight();
  std::optional<int> picked;
  if (offersChoice) {
    std::vector<std::string> names;
    for (const Sketch& other : sketches()) names.push_back(displayName(other.name));
    picked = choiceField("sketch", names, static_cast<int>(chosen_), titleWidth);
  } else {
    drawTextIn(reserve({titleWidth, controlHeight()}), displayName(sketch.name), theme::text,
               Font::Title);
  }
  ImGui::SameLine(0, 0);
  if (iconButton("Copy command", Icon::Copy)) {
    ImGui::SetClipboardText(commandLine(session.editor.document()).c_str());
    const bool isStale = sketch.usesTerrain && session.editor.document().modified();
    session.editor.notices().inform(isStale ? "Copied the command. Save the recipe for it to match."
                                            : "Copied the command");
  }
  tooltip("Copy the command that draws this");
  paragraph(sketch.summary, theme::muted, Font::Small);
  addSpace(px(8));

  const SketchClock& clock = sketch.clock;
  if (!clock.key.empty() && input.settings.applies(input.settings.parameter(clock.key))) {
    playback_.drawButtons(input.settings, clock.key, clock.perSecond);
    playback_.advance(input.settings, clock.key, clock.perSecond, pane_.current());
  } else {
    playback_.stop();
  }
  drawSeedField(session, input.seed);
  drawLooseForm(session, sketch.name, "", input.settings, [&] { drawFigures(figures()); });
  if (picked) choose(*picked);
}

ViewStatus SketchBench::draw(Session& session, const Box& box) {
  const auto ask = [&] {
    Entry& entry = entries_[chosen_];
    const std::uint64_t tools = equip(entry.input, *entry.sketch, session.editor);
    SketchInput input = entry.input;
    input.isHurried = true;
    pane_.ask(hashOf(chosen_, input.seed, settingsKey(input.settings), tools),
              [sketch = entry.sketch, input] { return sketch->draw(input); });
  };
  // Once to collect what is ready, and again for what the controls have changed.
  ask();
  Box middle = box;
  const bool hasList = session.showsPanels && sizeOf(box).x >= px(980);
  if (hasList) {
    panel("sketch list", cut(middle, Edge::Left, px(228)),
          {.padding = {px(12), px(12)}, .scrolls = true}, [&] { drawThumbnails(session); });
  }
  if (session.showsPanels) {
    panel("sketch controls",
          cut(middle, Edge::Right, std::min<double>(px(324), sizeOf(box).x * 0.44)),
          {.padding = {px(14), px(12)}, .scrolls = true}, [&] { drawControls(session, !hasList); });
  }
  saver_.update(session.editor.notices());

  Entry& entry = entries_[chosen_];
  ViewStatus status = pane_.draw(session, middle, [&](const ViewInput& input, int height) {
    if (entry.sketch->fly == nullptr) return;
    session.editor.notices().attempt(
        [&] { entry.sketch->fly(entry.input.settings, input, height); });
  });
  ask();
  status.complete = status.complete && pane_.current();
  return status;
}

}  // namespace skerry
