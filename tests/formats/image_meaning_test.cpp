// Files whose numbers do not mean what their kind suggests.

#include <cmath>
#include <numbers>
#include <regex>

#include "formats/picture.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

class ImageMeaning : public ExportTest {
 protected:
  static constexpr int side = 33;

  ImageMeaning() { setSize(side, side); }

  /// The heights at the pixels of a file that is laid over the region. `warnings` gets its plan's.
  std::vector<float> read(const std::string& file, const std::string& keys = "", int format = 2) {
    request.recipe = parseRecipe(fmt::format(
        R"({{"skerry": {}, "region": {{"extent": 960}},
             "layers": [{{"type": "image", "path": "{}", "extent": 960{}{}}}]}})",
        format, file, keys.empty() ? "" : ", ", keys));
    warnings = RecipeCompiler().compile(request.recipe, "").warningLines();
    return probe();
  }

  std::string complaint(const std::string& file, const std::string& keys = "") {
    try {
      read(file, keys);
    } catch (const InputError& error) {
      return error.what();
    }
    return "it was read";
  }

  /// From 0 in the north-west to 0.8 in the south-east, with no symmetry.
  static std::vector<float> slope(double scale = 1, double offset = 0) {
    std::vector<float> values;
    for (int j = 0; j < side; ++j) {
      for (int i = 0; i < side; ++i)
        values.push_back(static_cast<float>((i * i / 32.0 + 3 * j) / 160 * scale + offset));
    }
    return values;
  }

  /// Has GDAL convert these pixels.
  void convert(const std::vector<float>& values, const std::string& optionsAndFile) const {
    put("in.bin", asBytes(values));
    put("in.hdr", "ENVI\nsamples = 33\nlines = 33\nbands = 1\ndata type = 4\nbyte order = 0\n");
    outputOf("gdal_translate -q in.bin " + optionsAndFile);
  }

  template <typename T>
  static std::string rawOf(const std::vector<float>& values, bool isBigEndian) {
    std::string bytes = asBytes(std::vector<T>(values.begin(), values.end()));
    for (auto at = bytes.begin(); isBigEndian && at != bytes.end(); at += sizeof(T))
      std::reverse(at, at + sizeof(T));
    return bytes;
  }

  std::vector<std::string> warnings;
};

TEST_F(ImageMeaning, ARangeInAFileOfMetresIsWarnedOfAndCanBeChosen) {
  convert(slope(65535), "-ot UInt16 hill16.tif");
  convert(slope(), "unit.tif && oiiotool unit.tif -o unit.exr");
  put("unit.r32", asBytes(slope()));
  for (const char* file : {"hill16.tif", "unit.tif", "unit.exr", "unit.r32"}) {
    read(file);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"(set "values" to "range")"))) << file;
    EXPECT_THAT(read(file, R"("values": "range")"), Pointwise(FloatNear(0.01F), slope(1000)));
    EXPECT_THAT(warnings, IsEmpty());
  }
  EXPECT_EQ(read("hill16.tif", R"("values": "metres")").back(), 52428);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(ImageMeaning, LowAndHighThatDoNothingAreWarnedOf) {
  put("a.r32", asBytes(slope(500)));
  read("a.r32");
  EXPECT_THAT(warnings, IsEmpty());
  read("a.r32", R"("high": 600)");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"("low" and "high" do nothing)")));
  read("a.r32", R"("values": "range")");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("cuts them off")));

  put("a.json", R"({"skerry": 2, "layers": [{"type": "image", "path": "a.r32", "high": 1000}]})");
  EXPECT_THAT(idleRangeWarnings(loadRecipe("a.json")), ElementsAre(HasSubstr("do nothing")));
}

TEST_F(ImageMeaning, AScaleIsAppliedExceptInFormatOneWhichWarns) {
  convert(slope(3000), "-ot Int16 -a_scale 0.1 -a_offset -50 scale.tif");
  outputOf("gdal_translate -q -unscale -ot Float32 scale.tif plain.tif");
  EXPECT_THAT(read("scale.tif"), Pointwise(FloatNear(1e-4F), readWithGdal("plain.tif")));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(read("scale.tif", "", 1).back(), 2400);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("a scale of 0.1 and an offset of -50")));
}

TEST_F(ImageMeaning, FeetBecomeMetres) {
  convert(slope(1000), "feet.tif && gdal_edit.py -units ft feet.tif");
  EXPECT_THAT(read("feet.tif"), Pointwise(FloatNear(1e-3F), slope(304.8)));
  EXPECT_EQ(read("feet.tif", "", 1), slope(1000));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"(the unit "ft")")));
}

TEST_F(ImageMeaning, EveryKindOfMaskMakesVoidsThatAreCounted) {
  std::vector<float> holed = slope(100, 20);
  holed[9] = holed[40] = holed[side * side - 2] = 0;
  std::vector<float> stored = holed;
  std::ranges::replace(stored, 0.0F, 77.0F);
  convert(holed, "-a_ullr 0 990 990 0 -ot Byte -scale 0 1 0 255 shape.tif");
  convert(stored, R"(-a_ullr 0 990 990 0 data.tif
    gdalbuildvrt -q -separate both.vrt data.tif shape.tif
    gdal_translate -q -b 1 -mask 2 --config GDAL_TIFF_INTERNAL_MASK YES both.vrt inner.tif
    gdal_translate -q -b 1 -mask 2 --config GDAL_TIFF_INTERNAL_MASK NO both.vrt outer.tif
    gdal_translate -q -ot Float32 -co ALPHA=YES -co TILED=YES both.vrt alpha.tif)");
  for (const char* file : {"inner.tif", "outer.tif", "alpha.tif"}) {
    EXPECT_EQ(read(file), holed) << file;
    EXPECT_THAT(warnings, Contains(HasSubstr("no data in 3 of its pixels")));
    EXPECT_EQ(read(file, "", 1), stored) << file;
    EXPECT_THAT(warnings, Contains(HasSubstr("has a mask")));
  }
}

TEST_F(ImageMeaning, WhatAGeoTiffSaysOfItsGridIsWarnedOf) {
  const std::pair<const char*, const char*> cases[] = {
      {"-a_ullr 0 990 330 0", "oblong pixels, 10 by 30"},
      {"-a_ullr 0 660 660 0", R"(an "extent" of 640)"},
      {"-a_ullr 0 0 990 990", R"(set "mirror" to "north_south")"},
      {"-a_ullr 8 47 9 46 -a_srs EPSG:4326", "in degrees"},
      {"-b 1 -b 1", "2 bands"},
      {"-a_ullr 0 990 990 0 -co PROFILE=BASELINE -co TFW=YES", "a.tfw"}};
  for (const auto& [options, named] : cases) {
    convert(slope(500), std::string(options) + " a.tif");
    EXPECT_EQ(read("a.tif"), slope(500));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(named))) << options;
  }
}

TEST_F(ImageMeaning, TheWarningOfAnOrientationGivesTheKeysThatUndoIt) {
  convert(slope(500), R"(plain.tif
    oiiotool plain.tif --flip -o up4.tif plain.tif --transpose -o up5.tif plain.tif --rotate90 -o up6.tif \
      plain.tif --orientation 4 -o 4.tif --orientation 5 -o 5.tif --orientation 6 -o 6.tif)");
  const std::pair<std::string, const char*> cases[] = {
      {"4.tif", R"("mirror": "north_south")"},
      {"5.tif", R"("mirror": "east_west", "rotation": 270)"},
      {"6.tif", R"("rotation": 90)"}};
  for (const auto& [file, keys] : cases) {
    EXPECT_EQ(read(file), slope(500));
    const std::string advice = std::regex_replace(std::regex_replace(keys, std::regex(":"), " to"),
                                                  std::regex(","), " and");
    EXPECT_THAT(warnings, ElementsAre(testing::EndsWith("set " + advice)));
    EXPECT_EQ(read(file, keys), readWithGdal("up" + file)) << file;
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST_F(ImageMeaning, AnExrsAlphaIsNoHeight) {
  convert(slope(500), "a.tif");
  outputOf("oiiotool a.tif --ch Z=Y,A=1.0 -o z_alpha.exr --ch R=Z,G=2.0,B=Z -o rgb.exr");
  EXPECT_EQ(read("z_alpha.exr"), slope(500));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_THAT(read("z_alpha.exr", "", 1), testing::Each(1));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("its alpha is read")));
  read("rgb.exr");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("only R is read")));
}

TEST_F(ImageMeaning, HeightsPackedIntoColoursAreRecognisedAndDecoded) {
  setSize(2, 1);
  savePicture({2, 1, 3, {130, 188, 0, 127, 255, 128}}, "terrarium.png");
  savePicture({2, 1, 3, {1, 161, 248, 1, 134, 155}}, "mapbox.png");
  for (const std::string kind : {"terrarium", "mapbox"}) {
    read(kind + ".png");
    EXPECT_THAT(warnings,
                ElementsAre(AllOf(HasSubstr("has colour"), testing::EndsWith(kind + '"'))));
    EXPECT_THAT(read(kind + ".png", R"("values": ")" + kind + '"'), ElementsAre(700, -0.5));
    EXPECT_THAT(warnings, IsEmpty());
  }
  read("mapbox.png", R"("values": "terrarium")");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("of another kind")));
  savePicture({2, 1, 1, {1, 2}}, "grey.png");
  EXPECT_THAT(complaint("grey.png", R"("values": "mapbox")"), HasSubstr("red, green and blue"));
}

TEST_F(ImageMeaning, RawFilesComeInEveryTypeAndByteOrder) {
  std::vector<float> whole = slope(300);
  for (float& value : whole) value = std::floor(value);
  std::vector<float> sunk = whole;
  for (float& value : sunk) value -= 100;
  for (const bool isBig : {false, true}) {
    const auto readAs = [&](const char* type, const std::string& bytes) {
      put("a.raw", bytes);
      return read("a.raw",
                  fmt::format(R"("values": "metres", "raw_type": "{}", "raw_byte_order": "{}")",
                              type, isBig ? "big" : "little"));
    };
    EXPECT_EQ(readAs("uint8", rawOf<std::uint8_t>(whole, isBig)), whole);
    EXPECT_EQ(readAs("uint16", rawOf<std::uint16_t>(whole, isBig)), whole);
    EXPECT_EQ(readAs("int16", rawOf<std::int16_t>(sunk, isBig)), sunk);
    EXPECT_EQ(readAs("float32", rawOf<float>(slope(-300), isBig)), slope(-300));
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST_F(ImageMeaning, ARawFileOfAnotherTypeIsToldWhichFit) {
  put("float33.raw", asBytes(slope(517.3, 20)));
  EXPECT_THAT(complaint("float33.raw"), HasSubstr(R"("uint8" for 66x66 or "float32" for 33x33)"));
  read("float33.raw", R"("raw_width": 33)");
  EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("noise"), HasSubstr("float32"))));
  put("big.raw", rawOf<std::uint16_t>(slope(60001), true));
  read("big.raw");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"("uint16" and a "raw_byte_order" of "big")")));
}

TEST_F(ImageMeaning, TheStepsOfAnEightBitSlopeCanBeRemoved) {
  // Pixels are 7.5 m apart and levels 3.9 m, so a slope of 3 degrees has treads of 10 pixels.
  constexpr int width = 129;
  const double rise = 7.5 * std::tan(3 * std::numbers::pi / 180);
  Picture ramp{width, 1, 1};
  for (int i = 0; i < width; ++i)
    ramp.bytes.push_back(static_cast<std::uint8_t>(std::lround(i * rise * 255 / 1000)));
  savePicture(ramp, "ramp8.png");
  setSize(width, 1);
  const std::vector<float> stairs = read("ramp8.png");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("smooth_steps")));
  const std::vector<float> smooth = read("ramp8.png", R"("smooth_steps": true)");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_THAT(smooth, Pointwise(FloatNear(1000.0F / 255 / 2), stairs));
  for (int i = 12; i < width - 12; ++i) EXPECT_NEAR(smooth[i + 1] - smooth[i], rise, rise / 4) << i;
}

TEST_F(ImageMeaning, JpegsAreReadAsGdalReadsThem) {
  convert(slope(300), "-ot Byte grey.jpg");
  outputOf("oiiotool grey.jpg --ch 0,0,0 --orientation 3 -o turned.jpeg");
  EXPECT_THAT(read("grey.jpg", R"("high": 255)"),
              Pointwise(FloatNear(1.01F), readWithGdal("grey.jpg")));
  EXPECT_THAT(read("turned.jpeg", R"("high": 255)"), Pointwise(FloatNear(4), slope(300)));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("256 levels"), HasSubstr(R"("rotation" to 180)")));
}

TEST_F(ImageMeaning, TilesAsSeparateLayersAreWarnedOf) {
  put("a.r32", asBytes(slope(500)));
  const auto warningsAt = [&](double east) {
    setLayers(fmt::format(R"({{"type": "image", "path": "a.r32", "extent": 960}},
        {{"type": "image", "path": "a.r32", "extent": 960, "center": [{}, 0]}})",
                          east));
    return write("out.r32").warnings;
  };
  EXPECT_THAT(warningsAt(960), ElementsAre(HasSubstr("joins tiles")));
  EXPECT_THAT(warningsAt(-990), ElementsAre(HasSubstr("joins tiles")));
  EXPECT_THAT(warningsAt(500), IsEmpty());
  EXPECT_THAT(warningsAt(1500), IsEmpty());
}

TEST_F(ImageMeaning, AnExportThatIsLaidOutOtherwiseSaysHowItLeft) {
  request.engine = Engine::Unity;
  write("unity");
  read("unity/height.raw");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"("low" of -500 and a "high" of 1500)"),
                                    HasSubstr(R"("extent" of 4096)"), HasSubstr("north_south")));
}

}  // namespace
}  // namespace skerry
