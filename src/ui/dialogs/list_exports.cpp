// A saver cannot be cancelled, so what it is given must be brief.

#include "ui/dialogs/list_exports.h"

#include "engine/core/error.h"
#include "export/geojson.h"
#include "export/scatter_csv.h"

namespace skerry {
namespace {

std::string recipeStem(const Editor& editor) {
  return std::filesystem::path(editor.document().name()).stem().string();
}

}  // namespace

void browseToExportScatter(Session& session, BackgroundSaver& saver) {
  const Editor& editor = session.editor;
  const auto save = [plan = editor.wholePlan(), region = regionOf(editor.recipe()),
                     turn = turnOf(editor.recipe()),
                     cpu = editor.processors().cpu](const std::filesystem::path& file) {
    const Vec2 span = region.high - region.low;
    for (const Scatter& layer : plan.scatters()) {
      if (layer.expectedCandidates(span.x * span.y) < 2e7) continue;
      throw InputError(
          "the region has room for over 20 million items; make it smaller, or use skerry export");
    }
    saveScatterCsv(plan, region, turn, *cpu, file);
  };
  saver.browse(session, recipeStem(editor) + "_scatter", {".csv"}, save);
}

void browseToExportFeatures(Session& session, BackgroundSaver& saver) {
  const Editor& editor = session.editor;
  const auto save = [plan = editor.wholePlan(), region = regionOf(editor.recipe()),
                     turn = turnOf(editor.recipe()),
                     cpu = editor.processors().cpu](const std::filesystem::path& file) {
    if (!slownessOf(plan.program("water_level"), region.high - region.low, 1).empty()) {
      throw InputError(
          "the region's rivers would take long to find; make it smaller, or use skerry export");
    }
    if (saveGeoJson(plan, region, turn, *cpu, file) == 0)
      throw InputError("the file is empty, since the region has no rivers, roads, lakes or areas");
  };
  saver.browse(session, recipeStem(editor) + "_features", {".geojson"}, save);
}

}  // namespace skerry
