#include "lab/benches/lab_bench.h"

#include "document/fresh_seed.h"
#include "document/layer_edits.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "lab/benches/bench_fields.h"
#include "lab/instruments/mimic_sheet.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_browser.h"
#include "ui/kit/surfaces.h"
#include "ui/panels/settings_form.h"

namespace skerry {

LabBench::LabBench(Workers& workers)
    : sides_{Side{.analysis = Query<std::shared_ptr<const Analysis>>(workers)},
             Side{.analysis = Query<std::shared_ptr<const Analysis>>(workers)}},
      basesPane_(workers),
      fitted_(workers),
      mimicPane_(workers),
      saver_(workers) {
  sides_[0].settings.set("basis", std::string("perlin"));
}

void LabBench::reseed() {
  seed_ = freshSeed();
}

void LabBench::mimic(const std::filesystem::path& image) {
  mimics_ = true;
  image_ = image;
  ++imageCount_;
}

bool LabBench::takeDropped(const std::filesystem::path& file) {
  if (lowerCase(file.extension().string()) == ".json") return false;
  mimic(file);
  return true;
}

void LabBench::exportResult(Session& session) {
  const std::shared_ptr<const Scene> scene = pane().scene();
  if (!scene || (mimics_ && !fitted_.error().empty()))
    return session.editor.notices().complain("There is nothing to export yet.");
  saver_.browse(session, mimics_ ? "likeness" : "analysis", {".png", ".jpg", ".svg"},
                [scene](const std::filesystem::path& file) { saveScene(*scene, file); });
}

std::vector<Figure> LabBench::figures() const {
  std::vector<Figure> all;
  if (mimics_) {
    const auto* fitted = fitted_.latest();
    if (fitted && fitted_.error().empty())
      all.push_back({"error_db", (*fitted)->fit.errorDecibels((*fitted)->fit.channels[0])});
    return all;
  }
  for (const Side& side : sides_) {
    if (!side.analysis.latest()) continue;
    for (Figure figure : (*side.analysis.latest())->figures()) {
      figure.name.insert(0, &side == sides_.data() ? "a." : "b.");
      all.push_back(std::move(figure));
    }
  }
  return all;
}

void LabBench::addToRecipe(Session& session, const Settings& settings) {
  Layer layer(layerType("noise"));
  layer.settings.set("id", settings.text("basis"));
  for (const Parameter& key : settings.table()) layer.settings.set(key.name, settings[key.name]);
  session.editor.edit("Add noise", [&](Recipe& recipe) {
    session.editor.select(insertLayer(recipe, layer, placeForLayer(recipe, layer, {})));
  });
  session.commands.request(Action::ShowMap);
}

void LabBench::drawSide(Session& session, std::size_t index) {
  Side& side = sides_[index];
  const std::string letter = index == 0 ? "a" : "b";
  ImGui::PushID(letter.c_str());
  const std::string adding = "Add to my terrain";
  drawTextIn(reserve({availableWidth() - buttonWidth(adding), controlHeight()}),
             index == 0 ? "First noise" : "Second noise", inkOf(paints::series(index).color),
             Font::Bold);
  ImGui::SameLine(0, 0);
  {
    const LandmarkPrefix prefix(letter + ".");
    if (button(adding)) addToRecipe(session, side.settings);
    tooltip("Adds this noise to the open recipe as a layer, and shows the map.");
  }
  drawLooseForm(session, letter, letter + ".", side.settings, [&] {
    if (!side.settings.applies(side.settings.parameter("slice_z"))) return side.playback.stop();
    constexpr double metresPerSecond = 250;
    side.playback.drawButtons(side.settings, "slice_z", metresPerSecond);
    side.playback.advance(side.settings, "slice_z", metresPerSecond, basesPane_.current());
  });
  ImGui::PopID();
}

ViewStatus LabBench::drawBases(Session& session, const Box& box) {
  std::vector<Specimen> specimens;
  Hash key;
  bool measured = true;
  for (Side& side : sides_) {
    // The measurements cover every slice, so moving one changes only the picture.
    Settings unsliced = side.settings;
    for (const char* slice : {"slice_z", "slice_w"}) unsliced.set(slice, 0.0);
    const auto* analysis = side.analysis.ask(
        hashOf(seed_, settingsKey(unsliced)), [fractal = specimenFractal(unsliced, seed_)] {
          return std::make_shared<const Analysis>(analyze(fractal));
        });
    const bool isCurrent = side.analysis.current() && analysis != nullptr;
    measured = measured && side.analysis.current();
    specimens.push_back({specimenName(side.settings), specimenFractal(side.settings, seed_),
                         isCurrent ? *analysis : nullptr});
    key.add(settingsKey(side.settings)).add(seed_).add(isCurrent);
  }
  basesPane_.ask(key.value(), [specimens] { return analysisSheet(specimens); });
  ViewStatus status = basesPane_.draw(session, box);
  status.complete = status.complete && measured;
  return status;
}

void LabBench::drawMimicControls(Session& session) {
  paragraph(
      "Fits octaves of noise to the spectrum of a photograph or a heightmap, channel by channel.",
      theme::muted, Font::Small);
  addSpace(px(6));
  const double width = availableWidth() - px(22);
  if (button("Choose an image…", {.icon = Icon::Folder, .width = width})) {
    const auto accept = [this](const std::filesystem::path& file) {
      mimic(file);
      return true;
    };
    browseFiles(session, {.title = "Choose an image to mimic",
                          .extensions = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".exr", ".r16",
                                         ".r32", ".raw"},
                          .accept = accept});
  }
  paragraph(image_.filename().string(), theme::text, Font::Small);
  drawSeedField(session, seed_);
  drawLooseForm(session, "mimic", "", mimicSettings_);

  addSpace(px(8));
  const bool isReady = !image_.empty() && fitted_.current() && fitted_.error().empty();
  const auto recipe = [&] {
    const Fitted& fitted = **fitted_.latest();
    return mimicRecipe(fitted.fit, fitted.texture, mimicSettings_, seed_);
  };
  if (button("Save the recipe…", {.width = width, .enabled = isReady})) {
    saver_.browse(
        session, image_.stem().string(), {".json"},
        [saved = recipe()](const std::filesystem::path& file) { saveRecipe(saved, {}, file); });
  }
  if (button("Open it as terrain", {.width = width, .enabled = isReady})) {
    afterSavingWork(session, [&session, opened = recipe(), name = image_.stem().string()] {
      session.editor.open({.name = name});
      session.editor.edit("Mimic " + name, [&](Recipe& own) { own = opened; });
    });
  }
}

ViewStatus LabBench::drawMimicry(Session& session, const Box& box) {
  const auto showHint = [&](const char* text) {
    panel("no likeness", box, {.ink = theme::backdrop},
          [&] { drawText(centerOf(box), align::center, text, theme::muted); });
  };
  if (image_.empty()) {
    showHint("Choose an image, or drop one here.");
    return {true, true};
  }
  const std::uint64_t key = hashOf(imageCount_, std::string_view(mimicSettings_.text("basis")),
                                   mimicSettings_.number("finest"));
  const auto* fitted = fitted_.ask(key, [image = image_, settings = mimicSettings_] {
    Fitted result{loadTexture(image)};
    result.fit = fitTexture(result.texture, settings);
    return std::make_shared<const Fitted>(std::move(result));
  });
  if (!fitted_.error().empty() || (!fitted_.current() && !mimicPane_.scene())) {
    showHint(fitted_.current() ? "" : "Fitting…");
    return {fitted_.current(), fitted_.current(), fitted_.current() ? fitted_.error() : ""};
  }
  if (fitted_.current()) {
    mimicPane_.ask(hashOf(key, seed_, settingsKey(mimicSettings_)),
                   [own = *fitted, settings = mimicSettings_, seed = seed_] {
                     return mimicSheet(own->texture, own->fit,
                                       mimicRecipe(own->fit, own->texture, settings, seed));
                   });
  }
  ViewStatus status = mimicPane_.draw(session, box);
  status.complete = status.complete && fitted_.current();
  return status;
}

ViewStatus LabBench::draw(Session& session, const Box& box) {
  Box rest = box;
  const Box controls = cut(
      rest, Edge::Left, session.showsPanels ? std::min<double>(px(324), sizeOf(box).x * 0.44) : 0);
  saver_.update(session.editor.notices());
  ViewStatus status{true, true};
  try {
    status = mimics_ ? drawMimicry(session, rest) : drawBases(session, rest);
  } catch (const InputError& refusal) {
    status.error = refusal.what();
  }
  if (!session.showsPanels) return status;
  panel("lab controls", controls, {.padding = {px(14), px(12)}, .scrolls = true}, [&] {
    if (const auto chosen =
            segmented({"Two bases", "Mimic a texture"}, mimics_ ? 1 : 0, availableWidth())) {
      mimics_ = chosen == 1;
    }
    addSpace(px(6));
    if (mimics_) return drawMimicControls(session);
    drawSeedField(session, seed_);
    for (std::size_t index = 0; index < sides_.size(); ++index) {
      addSpace(px(6));
      rule();
      drawSide(session, index);
    }
  });
  return status;
}

}  // namespace skerry
