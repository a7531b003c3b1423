#include "ui/panels/command_table.h"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "document/folders.h"
#include "document/fresh_seed.h"
#include "document/layer_edits.h"
#include "engine/core/units.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/file_browser.h"
#include "ui/dialogs/galleries.h"
#include "ui/dialogs/list_exports.h"
#include "ui/dialogs/new_dialog.h"

namespace skerry {
namespace {

bool isExporting(const Session& session) {
  return session.exportJob && !session.exportJob->outcome();
}

void browseForRecipe(Session& session) {
  const auto open = [&session](const std::filesystem::path& file) {
    return session.files.open(file);
  };
  afterSavingWork(session, [&session, open] {
    browseFiles(session, {.title = "Open a recipe or an exported PNG",
                          .extensions = {".json", ".png"},
                          .accept = open});
  });
}

void startExport(Session& session) {
  if (isExporting(session)) {
    session.editor.notices().complain("An export is still running. Wait for it, or cancel it.");
  } else {
    showExportDialog(session);
  }
}

void quitSession(Session& session) {
  const auto quit = [&session] {
    afterSavingWork(session, [&session] { session.quitting = true; });
  };
  if (!isExporting(session)) {
    quit();
    return;
  }
  askQuestion(session, "Stop the export?",
              "Quitting cancels the export to " + session.exportJob->output().string() + ".",
              {{"Quit anyway", quit}, {"Keep exporting", {}}});
}

void putInNewFolder(Session& session, const Layer& layer) {
  const std::string name = freeFolderName(session.editor.recipe());
  session.editor.edit("New folder", [&](Recipe& recipe) {
    recipe.layers[layerIndex(recipe, layer.id()).value()].settings.set("folder", name);
  });
  session.foldedFolders.erase(name);
  session.folderRenaming = {layer.id(), FolderRenaming::focusFrames};
  session.showsPanels = true;
}

}  // namespace

void setRegionToView(Session& session) {
  const MapCamera& camera = session.camera;
  const double side =
      std::min(camera.sizePixels().x, camera.sizePixels().y) * camera.metresPerPixel();
  const auto rounded = [&](double metres) { return roundedTo(metres, side / 50); };
  session.editor.edit("Set region to view", [&](Recipe& recipe) {
    recipe.region.set("center",
                      clampedToWorld({rounded(camera.center().x), rounded(camera.center().y)}));
    recipe.region.set("extent", rounded(side * 0.86));
    recipe.region.set("rotation", 0.0);
  });
}

void addFileCommands(Session& session, BackgroundSaver& listSaver) {
  const auto add = [&](Action action, const std::string& name, Shortcut shortcut,
                       void (*run)(Session&), bool startsGroup = false) {
    session.commands.add(
        {action, "File", name, shortcut, [&session, run] { run(session); }, {}, startsGroup});
  };
  add(Action::New, "New…", {GLFW_KEY_N, true}, showNewDialog);
  add(Action::Presets, "Presets…", {GLFW_KEY_P, true}, showPresetGallery);
  add(Action::Open, "Open…", {GLFW_KEY_O, true}, browseForRecipe);
  add(
      Action::Save, "Save", {GLFW_KEY_S, true}, [](Session& own) { saveDocument(own, false); },
      true);
  add(Action::SaveAs, "Save as…", {GLFW_KEY_S, true, true},
      [](Session& own) { saveDocument(own, true); });
  add(Action::Export, "Export…", {GLFW_KEY_E, true}, startExport);
  const auto isReady = [&editor = session.editor] {
    return editor.terrain() && editor.upToDate() && editor.problem().empty();
  };
  session.commands.add({Action::ExportScatter,
                        "File",
                        "Export scatter…",
                        {},
                        [&] { browseToExportScatter(session, listSaver); },
                        [&session, isReady] {
                          return isReady() && !session.editor.wholePlan().scatters().empty();
                        }});
  session.commands.add({Action::ExportFeatures,
                        "File",
                        "Export rivers, roads and lakes…",
                        {},
                        [&] { browseToExportFeatures(session, listSaver); },
                        isReady});
  add(Action::Quit, "Quit", {GLFW_KEY_Q, true}, quitSession, true);
}

void addEditCommands(Session& session) {
  Editor& editor = session.editor;
  Commands& commands = session.commands;
  const auto redo = [&editor] { editor.document().redo(); };
  commands.add({Action::Undo,
                "Edit",
                "Undo",
                {GLFW_KEY_Z, true},
                [&editor] { editor.document().undo(); },
                [&editor] { return editor.document().canUndo(); }});
  commands.add({Action::Redo, "Edit", "Redo", {GLFW_KEY_Z, true, true}, redo, [&editor] {
                  return editor.document().canRedo();
                }});
  commands.add({Action::Redo, "", "Redo, as on Windows", {GLFW_KEY_Y, true}, redo});
  commands.add({Action::RandomSeed,
                "Edit",
                "Random seed",
                {GLFW_KEY_R},
                [&editor] { editor.setSeed(freshSeed()); },
                {},
                true});
  commands.add(
      {Action::BrowseSeeds, "Edit", "Browse seeds…", {GLFW_KEY_R, false, true}, [&session] {
         showSeedGallery(session);
       }});
  commands.add({Action::SetRegionToView,
                "Edit",
                "Set region to view",
                {},
                [&session] { setRegionToView(session); },
                {},
                true});
}

void addLayerCommands(Session& session) {
  Editor& editor = session.editor;
  const auto add = [&](Action action, const std::string& name, Shortcut shortcut,
                       const std::function<void(const Layer&)>& run, bool startsGroup = false) {
    session.commands.add({action, "Layer", name, shortcut,
                          [&editor, run] { run(Layer(*editor.selectedLayer())); },
                          [&editor] { return editor.selectedLayer() != nullptr; }, startsGroup});
  };
  const auto indexOf = [&editor](const Layer& layer) {
    return layerIndex(editor.recipe(), layer.id()).value();
  };
  add(Action::RenameLayer, "Rename layer", {GLFW_KEY_F2},
      [&session](const Layer&) { session.renaming = true; });
  add(Action::DuplicateLayer, "Duplicate layer", {GLFW_KEY_D, true},
      [&editor](const Layer& layer) { editor.duplicateLayer(layer.id()); });
  add(Action::DeleteLayer, "Delete layer", {GLFW_KEY_DELETE},
      [&editor](const Layer& layer) { editor.removeLayer(layer.id()); });
  add(
      Action::MuteLayer, "Mute layer", {GLFW_KEY_M},
      [&editor](const Layer& layer) { editor.set(layer.id(), "enabled", !layer.enabled()); }, true);
  add(Action::SoloLayer, "Solo layer", {GLFW_KEY_I},
      [&editor](const Layer& layer) { editor.toggleSolo(layer.id()); });
  add(
      Action::MoveLayerUp, "Move layer up", {GLFW_KEY_PAGE_UP, true},
      [&editor, indexOf](const Layer& layer) {
        editor.reorderLayer(layer.id(), std::max<std::size_t>(indexOf(layer), 1) - 1);
      },
      true);
  add(Action::MoveLayerDown, "Move layer down", {GLFW_KEY_PAGE_DOWN, true},
      [&editor, indexOf](const Layer& layer) {
        editor.reorderLayer(layer.id(), indexOf(layer) + 1);
      });
  add(
      Action::NewFolder, "Put in a new folder", {GLFW_KEY_G, true},
      [&session](const Layer& layer) { putInNewFolder(session, layer); }, true);
  session.commands.add(
      {Action::LeaveFolder,
       "Layer",
       "Take out of its folder",
       {GLFW_KEY_G, true, true},
       [&editor] {
         editor.set(std::string(editor.selectedLayer()->id()), "folder", std::string());
       },
       [&editor] { return editor.selectedLayer() && !editor.selectedLayer()->folder().empty(); }});
}

void openFile(Session& session, const std::filesystem::path& file) {
  afterSavingWork(session, [&session, file] { session.files.open(file); });
}

}  // namespace skerry
