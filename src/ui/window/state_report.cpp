#include "ui/window/state_report.h"

#include <nlohmann/json.hpp>

#include "engine/recipe/recipe_json.h"
#include "ui/kit/gui.h"

namespace skerry {

std::string describeWindow(const Workspace& workspace, const FrameFacts& facts) {
  using Json = nlohmann::json;
  const Session& session = workspace.session();
  Editor& editor = session.editor;
  Gui& gui = Gui::current();
  const Vec2 pointer = gui.input().pointer().value_or(Vec2{-1, -1});
  Json state = {
      {"frame", facts.frame},
      {"settled", facts.settled},
      {"events", gui.input().eventCount()},
      {"view", workspace.viewName()},
      {"center", {session.camera.center().x, session.camera.center().y}},
      {"metres_per_pixel", session.camera.metresPerPixel()},
      {"scale", gui.scale()},
      {"glyph_pixels", gui.glyphPixels()},
      {"pointer", {pointer.x, pointer.y}},
      {"typing", gui.typing()},
      {"dialog", session.dialogs.empty() ? "" : session.dialogs.back()->title()},
      {"name", editor.document().name()},
      {"modified", editor.document().modified()},
      {"undo_steps", editor.document().position()},
      {"recipe", Json::parse(formatRecipe(editor.recipe()))},
      {"selected", editor.selectedLayer() ? editor.selectedLayer()->id() : ""},
      {"tool", session.drafting.tool() ? session.drafting.tool()->name : ""},
      {"problem", editor.problem()},
      {"view_error", workspace.viewError()},
      {"baked_percent", editor.percentBaked() ? Json(*editor.percentBaked()) : Json()},
      {"backend", editor.usesGpu() ? "gpu" : "cpu"},
      {"notices", Json::array()},
  };
  for (const Notice& notice : editor.notices().shown()) state["notices"].push_back(notice.text);
  for (const auto& [name, box] : gui.memory().landmarks) {
    state["controls"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
  }
  if (const Probe* probe = session.probe.latest()) {
    state["probe"] = {{"at", {probe->position.x, probe->position.y}},
                      {"height", probe->height},
                      {"biome", probe->biome}};
  }
  if (const Difference* difference = workspace.difference()) {
    state["difference"] = {{"samples", difference->counts.samples},
                           {"differing", difference->counts.differing},
                           {"first_layer", difference->firstLayer}};
  }
  for (const Figure& figure : workspace.benchFigures()) {
    std::visit([&](const auto& value) { state["figures"][figure.name] = value; }, figure.value);
  }
  return state.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace skerry
