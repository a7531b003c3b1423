#include "document/export_form.h"

#include "export/export.h"
#include "platform/atomic_file.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

using ExportChoices = EditorFixture;

TEST_F(ExportChoices, TheNameAndTheFormatFollowEachOther) {
  ExportForm form;
  form.setOutput("maps/isle");
  EXPECT_EQ(form.choices.output, "maps/isle.png");
  form.setOutput("maps/isle.EXR");
  EXPECT_EQ(form.choices.format, Format::Exr);
  form.setFormat(Format::R16);
  EXPECT_EQ(form.choices.output, "maps/isle.r16");
  form.setMap("color");
  form.setMap("slope");
  EXPECT_EQ(form.choices.output, "maps/isle_slope.r16");
  form.setMap("height");
  form.setTiled(true);
  EXPECT_EQ(form.choices.output, "maps/isle");
}

TEST_F(ExportChoices, LeftOverChoicesNeverSpoilARequest) {
  const Document document({.recipe = hillsRecipe()});
  const Plan plan(document.recipe());
  ExportForm form;
  form.setOutput(folder / "out");
  form.choices.map = "slope";
  form.choices.mesh.water = true;
  form.choices.normals = NormalConvention::DirectX;
  for (const FormatInfo& info : formats()) {
    form.setFormat(info.format);
    EXPECT_NO_THROW(checkExport(form.request(document), plan)) << info.extension;
  }
  for (const EngineInfo& info : engines()) {
    form.setEngine(info.engine);
    EXPECT_NO_THROW(checkExport(form.request(document), plan)) << info.name;
  }
}

TEST_F(ExportChoices, TheSizeFollowsUnrealsTiles) {
  const Document document({.recipe = hillsRecipe()});
  const Plan plan(document.recipe());
  ExportForm form;
  form.setOutput(folder / "out");
  form.setEngine(Engine::Unreal);
  form.setTiled(true);
  EXPECT_TRUE(checkExport(form.request(document), plan).cautions.empty());
  form.setTiling({.columns = 3, .rows = 5});
  EXPECT_TRUE(checkExport(form.request(document), plan).cautions.empty());
  form.setTiled(false);
  EXPECT_EQ(form.choices.width, 1009);
}

TEST_F(ExportChoices, KnowsWhenItWouldReplaceSomething) {
  ExportForm form;
  form.setTiled(true);
  form.setOutput(folder);
  EXPECT_FALSE(form.replacesFiles());
  saveFile(folder / "old.png", "");
  EXPECT_TRUE(form.replacesFiles());
  form.setTiled(false);
  form.setOutput(folder / "new.png");
  EXPECT_FALSE(form.replacesFiles());
  form.setOutput(folder / "old.png");
  EXPECT_TRUE(form.replacesFiles());
}

}  // namespace
}  // namespace skerry
