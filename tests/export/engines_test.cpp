#include <regex>

#include "export/engine_rules.h"
#include "export/unreal_sizes.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

// The corners stand at -200 m (north-west), 800 m (north-east), 50 m (south-west) and 300 m
// (south-east). From -200 to 800 m, those are the levels 0x0000, 0xFFFF, 0x4000 and 0x8000.
class Engines : public ExportTest {
 protected:
  Engines() {
    put("../corners.r32", asBytes<float>({-200, 800, 50, 300}));
    setLayers(R"({"type": "image", "path": "../corners.r32", "extent": 4032},
                 {"type": "constant", "output": "material_rock", "value": 1})");
    set("world.height_min=-200");
    set("world.height_max=800");
    set("region.center=0,0");
    set("region.extent=4032");
  }

  void writeFor(Engine engine, int side) {
    request.engine = engine;
    setSize(side, side);
    const ExportReport report = write("out");
    notes = contentOf("out/import.txt");
    EXPECT_THAT(report.notes, Contains(notes.substr(0, notes.find('\n'))));
  }

  /// In the order that the file has them.
  template <typename T>
  std::vector<T> corners(const std::vector<T>& values, int components = 1) const {
    const std::size_t side = request.width;
    EXPECT_EQ(values.size(), side * side * components);
    return {values.at(0), values.at((side - 1) * components),
            values.at(side * (side - 1) * components), values.back()};
  }

  std::vector<double> numbersAfter(const std::string& label) const {
    const std::size_t start = notes.find("  " + label + ": ");
    if (start == std::string::npos) return {};
    const std::size_t first = start + label.size() + 4;
    const std::string line = notes.substr(first, notes.find('\n', first) - first);
    const std::regex number("-?[0-9.]+");
    std::vector<double> numbers;
    for (std::sregex_iterator match(line.begin(), line.end(), number), end; match != end; ++match) {
      numbers.push_back(std::stod(match->str()));
    }
    return numbers;
  }

  std::string notes;
};

TEST_F(Engines, UnrealDecodesToTheSameCentimetres) {
  writeFor(Engine::Unreal, 127);
  EXPECT_THAT(corners(readWithGdal("out/height.png")), ElementsAre(0, 0xFFFF, 0x4000, 0x8000));
  const std::vector<double> scale = numbersAfter("Scale");
  ASSERT_THAT(scale, ElementsAre(3200, 3200, testing::DoubleNear(195.3155, 1e-4)));
  const double location = numbersAfter("Location").at(2);
  const auto centimetres = [&](double level) {
    return (level - 32768) / 128 * scale[2] + location;
  };
  EXPECT_NEAR(centimetres(0), -20000, 0.01);
  EXPECT_NEAR(centimetres(0xFFFF), 80000, 0.01);
  // Half a level of 1000 m / 65535.
  EXPECT_THAT(notes, AllOf(HasSubstr("quantisation error: 0.763 cm"), HasSubstr("DirectX")));

  EXPECT_THAT(
      namesIn("out"),
      ElementsAre("biome.png", "biome_legend.json", "color.png", "height.png", "import.txt",
                  "level.json", "material_rock.png", "normal.png", "slope.png", "water.png"));
  EXPECT_THAT(corners(readWithGdal("out/water.png")), ElementsAre(255, 0, 0, 0));
  EXPECT_THAT(corners(readWithGdal("out/material_rock.png")), testing::Each(255));
}

TEST_F(Engines, UnityGetsLittleEndianRowsFromTheSouth) {
  writeFor(Engine::Unity, 129);
  const std::string bytes = contentOf("out/height.raw");
  ASSERT_EQ(bytes.size(), 33282);
  EXPECT_EQ(bytes.substr(0, 2), std::string("\x00\x40", 2));
  EXPECT_EQ(bytes.substr(256, 2), std::string("\x00\x80", 2));
  EXPECT_EQ(bytes.substr(33024, 2), std::string("\x00\x00", 2));
  EXPECT_EQ(bytes.substr(33280, 2), "\xFF\xFF");

  const std::vector<double> size = numbersAfter("Terrain Size");
  ASSERT_THAT(size, ElementsAre(4032, testing::_, 4032));
  const double base = numbersAfter("Transform Position").at(1);
  const auto levels = arrayIn<std::uint16_t>("out/height.raw");
  const std::vector<float> heights = probe();
  for (std::size_t i = 0; i < levels.size(); ++i) {
    ASSERT_NEAR(levels[i] / 65536.0 * size[1] + base, heights[(128 - i / 129) * 129 + i % 129],
                0.00764);
  }
  // Unity puts a texture's bottom row in the south, so masks stay upright.
  EXPECT_THAT(corners(readWithGdal("out/water.png")), ElementsAre(255, 0, 0, 0));
  EXPECT_THAT(outputOf("gdalinfo out/materials.png"), HasSubstr("Size is 128, 128"));
  EXPECT_THAT(notes, HasSubstr("quantisation error: 2.289 cm"));
}

TEST_F(Engines, GodotGetsFloatRgbInMetres) {
  writeFor(Engine::Godot, 64);
  EXPECT_THAT(outputOf("oiiotool --info out/height.exr"), HasSubstr("3 channel, float"));
  EXPECT_THAT(corners(readWithOiio("out/height.exr"), 3), ElementsAre(-200, 800, 50, 300));
  EXPECT_THAT(numbersAfter("Vertex Spacing"), ElementsAre(64));
  EXPECT_THAT(numbersAfter("Region Size"), ElementsAre(64));
  EXPECT_EQ(readWithGdal("out/color.png").at(3), 128) << "Terrain3D's neutral roughness";

  request.format = Format::R16;
  writeFor(Engine::Godot, 512);
  EXPECT_THAT(corners(arrayIn<std::uint16_t>("out/height.r16")),
              ElementsAre(0, 0xFFFF, 0x4000, 0x8000));
  EXPECT_THAT(numbersAfter("R16 Range"), ElementsAre(-200, 800));
  EXPECT_THAT(numbersAfter("Region Size"), ElementsAre(256));
}

TEST_F(Engines, BlenderGetsAMeshAndADisplacementMap) {
  writeFor(Engine::Blender, 9);
  EXPECT_THAT(contentOf("out/terrain.glb"), testing::StartsWith("glTF"));
  EXPECT_THAT(corners(readWithOiio("out/height.exr")), ElementsAre(-200, 800, 50, 300));
  EXPECT_THAT(numbersAfter("Strength"), ElementsAre(1));
  EXPECT_THAT(numbersAfter("Midlevel"), ElementsAre(0));

  // (0 − 0.2) × 1000 is -200, and (1 − 0.2) × 1000 is 800.
  request.format = Format::Png;
  writeFor(Engine::Blender, 9);
  EXPECT_THAT(numbersAfter("Strength"), ElementsAre(1000));
  EXPECT_THAT(numbersAfter("Midlevel"), ElementsAre(0.2));
}

TEST_F(Engines, GisLayersAreAllPlacedAlike) {
  writeFor(Engine::Gis, 9);
  request.format = Format::Png;
  writeFor(Engine::Gis, 9);
  EXPECT_EQ(contentOf("out/height.pgw"), "504\n0\n0\n-504\n-2016\n2016\n");
  const auto at = [&](const char* file, const char* place) {
    return std::stod(
        outputOf(fmt::format("gdallocationinfo -valonly -geoloc out/{} {}", file, place)));
  };
  EXPECT_EQ(at("height.tif", "-2016 -2016"), 50);
  EXPECT_EQ(at("height.png", "-2016 -2016"), 0x4000);
  EXPECT_EQ(at("water.tif", "-2016 2016"), 255);
  EXPECT_EQ(at("water.png", "2016 2016"), 0);
}

TEST_F(Engines, RefuseASizeWithTheNearestValidOnes) {
  const auto refusalOf = [&](Engine engine, int width, int height) {
    request.engine = engine;
    setSize(width, height);
    return refusal("out");
  };
  EXPECT_THAT(refusalOf(Engine::Unreal, 1025, 0), HasSubstr("try 1009x1009"));
  EXPECT_THAT(refusalOf(Engine::Unreal, 65, 0), HasSubstr("try 64x64"));
  // Each is valid, but they have no size of section in common.
  EXPECT_THAT(refusalOf(Engine::Unreal, 128, 256), HasSubstr("the same size"));
  EXPECT_THAT(refusalOf(Engine::Unity, 1000, 0), HasSubstr("513 and 1025"));
  EXPECT_THAT(refusalOf(Engine::Unity, 8193, 0), HasSubstr("is 4097"));
  EXPECT_THAT(refusalOf(Engine::Unity, 65, 33), HasSubstr("square"));
  EXPECT_THAT(refusalOf(Engine::Godot, 1024, 1025), HasSubstr("1024 and 1088"));
  request.format = Format::Png;
  EXPECT_THAT(refusalOf(Engine::Godot, 256, 0), HasSubstr(".exr, .r16"));
  EXPECT_THAT(namesIn(), IsEmpty());
}

TEST_F(Engines, AcceptTheirOwnSizesAndFormats) {
  const Plan plan = RecipeCompiler().compile(request.recipe, "");
  request.output = "out";
  for (const EngineInfo& info : engines()) {
    request.engine = info.engine;
    for (const Format format : info.formats) {
      request.format = format;
      setSize(0, 0);
      EXPECT_EQ(checkExport(request, plan).width, info.defaultSide);
      for (const int side : info.sides) {
        setSize(side, 0);
        EXPECT_EQ(checkExport(request, plan).height, side);
      }
    }
  }
}

TEST_F(Engines, GetTilesByTheirOwnRules) {
  request.tiles = Tiling{.columns = 2, .rows = 2};
  writeFor(Engine::Unity, 33);
  EXPECT_EQ(arrayIn<std::uint16_t>("out/height_0_0.raw").front(), 0x4000);
  EXPECT_EQ(arrayIn<std::uint16_t>("out/height_1_1.raw").back(), 0xFFFF);

  writeFor(Engine::Godot, 64);
  EXPECT_THAT(numbersAfter("Vertex Spacing"), ElementsAre(testing::DoubleNear(4032.0 / 127, 1e-6)));
  request.tiles->edges = TileEdges::Shared;
  EXPECT_THAT(refusal("out"), HasSubstr("separate edges"));
}

TEST_F(Engines, UnrealTakesAnyWholeNumberOfComponents) {
  request.engine = Engine::Unreal;
  setSize(511, 256);
  write("out");
  notes = contentOf("out/import.txt");
  EXPECT_THAT(numbersAfter("Section Size"), ElementsAre(255, 255));
  EXPECT_THAT(numbersAfter("Sections Per Component"), ElementsAre(1, 1));
  EXPECT_THAT(numbersAfter("Number of Components"), ElementsAre(2, 1));
  const auto parts = landscapePartsOf(8161, 8161).value();
  EXPECT_THAT((std::array{parts.quadsInSection, parts.sections, parts.columns}),
              ElementsAre(255, 2, 16));
}

TEST_F(Engines, UnrealTilesMakeOneLandscapeWithNoSharedSamples) {
  const Plan plan = RecipeCompiler().compile(request.recipe, "");
  request.engine = Engine::Unreal;
  request.output = "out";
  setSize(0, 0);
  for (const auto& [columns, rows] : {std::pair{2, 2}, {3, 2}, {7, 1}, {16, 16}}) {
    request.tiles = Tiling{.columns = columns, .rows = rows};
    const ExportOutline outline = checkExport(request, plan);
    EXPECT_EQ(outline.stepMetres, 4032.0 / (columns * outline.width - 1));
    EXPECT_TRUE(landscapePartsOf(columns * outline.width, rows * outline.height)) << columns;
    EXPECT_NEAR(outline.width, 1009, 128);
    EXPECT_THAT(outline.cautions, IsEmpty());
  }

  // A size that suits only tiles with shared edges still gets those.
  request.tiles = Tiling{.columns = 2, .rows = 2};
  setSize(1009, 0);
  EXPECT_EQ(checkExport(request, plan).stepMetres, 2);
  EXPECT_THAT(checkExport(request, plan).cautions, ElementsAre(HasSubstr("1040x1040")));
  request.tiles->edges = TileEdges::Shared;
  EXPECT_THAT(checkExport(request, plan).cautions, IsEmpty());
}

TEST_F(Engines, GodotIsWarnedOfWhatTerrain3dWouldChange) {
  const Plan plan = RecipeCompiler().compile(request.recipe, "");
  request.engine = Engine::Godot;
  request.output = "out";
  const auto cautionsAt = [&](int side, int tiles, double extent) {
    setSize(side, side);
    request.tiles = Tiling{.columns = tiles, .rows = tiles};
    request.recipe.region.set("extent", extent);
    return checkExport(request, plan).cautions;
  };
  EXPECT_THAT(cautionsAt(8192, 1, 8191), IsEmpty());
  EXPECT_EQ(godotRegionSize(ExportJob(request, plan)), 512);
  EXPECT_THAT(cautionsAt(64, 1, 6400), ElementsAre(HasSubstr("vertex spacing")));
  EXPECT_THAT(cautionsAt(1024, 1, 200), ElementsAre(HasSubstr("vertex spacing")));
  EXPECT_THAT(cautionsAt(192, 6, 1000), ElementsAre(HasSubstr("after 1024 samples")));
  EXPECT_THAT(cautionsAt(256, 2, 20000), ElementsAre(HasSubstr("no tile beyond 8192")));
}

TEST_F(Engines, KeepTheWholeEarlierFolderIfOneFileCannotBeWritten) {
  std::filesystem::create_directories("out/water.png");
  put("out/height.png", "earlier");
  EXPECT_THROW(writeFor(Engine::Unreal, 127), Failure);
  EXPECT_EQ(contentOf("out/height.png"), "earlier");
  EXPECT_THAT(namesIn("out"), ElementsAre("height.png", "water.png"));
}

}  // namespace
}  // namespace skerry
