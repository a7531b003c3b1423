#include <cmath>

#include "formats/picture.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

// Other programs write the files. The layer covers the region, over ground at 7000 m.
class ImageReading : public ExportTest {
 protected:
  std::vector<float> seenThrough(const std::string& file, const std::string& more = "") {
    ExportRequest original = request;
    setLayers(fmt::format(R"({{"type": "constant", "value": 7000}},
        {{"type": "image", "path": "{}", "center": [300, -700], "extent": 4096, "blend": "replace",
          "low": -500, "high": 1500{}}})",
                          file, more));
    std::vector<float> heights = probe();
    request = std::move(original);
    return heights;
  }

  std::string complaintAbout(const std::string& file) {
    setLayers(fmt::format(R"({{"id": "dem", "type": "image", "path": "{}"}})", file));
    return refusal("out.png");
  }

  static constexpr float halfLevel = 1000.0F / 65535 + 2e-4F;
};

TEST_F(ImageReading, TakesBackSkerrysOwnExports) {
  const std::vector<float> heights = probe();
  for (const char* file : {"a.tif", "a.EXR", "a.r32"}) {
    write(file);
    EXPECT_EQ(seenThrough(file, R"(, "raw_width": 65)"), heights) << file;
  }
  for (const char* file : {"a.png", "a.r16"}) {
    write(file);
    EXPECT_THAT(seenThrough(file, R"(, "raw_width": 65)"),
                Pointwise(FloatNear(halfLevel), heights));
  }
}

TEST_F(ImageReading, TakesTiffsOfEveryUsualKind) {
  write("a.tif");
  for (const char* options :
       {"-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=32 -co COMPRESS=DEFLATE -co PREDICTOR=3",
        "-ot Int16 -co COMPRESS=LZW -co ENDIANNESS=BIG -co BLOCKYSIZE=5", "-ot Byte", "-ot UInt16",
        "-ot Int32 -co BIGTIFF=YES", "-ot Float64 -b 1 -b 1 -co INTERLEAVE=BAND", "-co NBITS=16",
        "-b 1 -b 1 -b 1 -co INTERLEAVE=PIXEL", "-of COG"}) {
    outputOf(fmt::format("gdal_translate -q {} a.tif b.tiff && gdal_translate -q -b 1 b.tiff c.tif",
                         options));
    EXPECT_EQ(seenThrough("b.tiff"), readWithGdal("c.tif")) << options;
  }
}

TEST_F(ImageReading, LeavesTheGroundAloneAtNoDataCells) {
  setSize(3, 2);
  for (const char* mark : {"-9999", "-3.4028234663852886e+38", "0"}) {
    put("dem.asc", fmt::format("ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n"
                               "NODATA_value {0}\n1.5 {0} 3\n{0} 5 -6\n",
                               mark));
    outputOf("gdal_translate -q dem.asc dem.tif");
    EXPECT_THAT(seenThrough("dem.tif"), ElementsAre(1.5, 7000, 3, 7000, 5, -6)) << mark;
  }
  outputOf("gdal_translate -q -ot Byte dem.tif dem.png");
  EXPECT_EQ(seenThrough("dem.png")[1], 7000);
}

TEST_F(ImageReading, TakesPngsOfEveryKind) {
  setSize(2, 2);
  savePicture({2, 2, 1, {0, 85, 170, 255}}, "grey.png");
  savePicture({2, 2, 3, {0, 0, 0, 85, 85, 85, 170, 170, 170, 255, 255, 255}}, "rgb.png");
  savePicture({2, 2, 4, {0, 0, 0, 9, 85, 85, 85, 255, 170, 170, 170, 255, 255, 255, 255, 1}},
              "rgba.png");
  put("palette.vrt", R"(<VRTDataset rasterXSize="2" rasterYSize="2">
    <VRTRasterBand dataType="Byte" band="1"><ColorInterp>Palette</ColorInterp><ColorTable>
      <Entry c1="0" c2="0" c3="0" c4="255"/><Entry c1="85" c2="85" c3="85" c4="255"/>
      <Entry c1="170" c2="170" c3="170" c4="255"/><Entry c1="255" c2="255" c3="255" c4="255"/>
    </ColorTable><SimpleSource><SourceFilename>two_bits.png</SourceFilename></SimpleSource>
    </VRTRasterBand></VRTDataset>)");
  outputOf(R"(set -e
    gdal_translate -q -scale 0 255 0 3 -co NBITS=2 grey.png two_bits.png
    gdal_translate -q palette.vrt palette.png
    gdal_translate -q -ot UInt16 -scale 0 255 0 65535 rgb.png deep.png
    gdal_translate -q -b 1 -b 4 rgba.png grey_alpha.png)");
  const std::vector thirds = {-500.0F, 166.6667F, 833.3333F, 1500.0F};
  for (const std::string name :
       {"grey", "rgb", "rgba", "two_bits", "palette", "deep", "grey_alpha"}) {
    EXPECT_THAT(seenThrough(name + ".png"), Pointwise(FloatNear(1e-3F), thirds)) << name;
  }
}

TEST_F(ImageReading, TakesInterlacedPngs) {
  setSize(2, 2);
  // Adam7 stores a 2 by 2 image as its first pixel, its second, and then its second row.
  outputOf(R"(python3 - <<'END'
import struct, zlib
def chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
open("woven.png", "wb").write(
    b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">II5B", 2, 2, 8, 0, 0, 0, 1))
    + chunk(b"IDAT" + zlib.compress(bytes([0, 0, 0, 255, 0, 51, 0]))) + chunk(b"IEND"))
END)");
  EXPECT_THAT(seenThrough("woven.png"), ElementsAre(-500, 1500, FloatNear(-100, 1e-3F), -500));
}

TEST_F(ImageReading, PutsEveryPassOfAnInterlacedPngInItsPlace) {
  outputOf(R"(python3 - <<'END'
import struct, zlib
def chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
passes = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)
rows = [[0, *range(13 * j + x, 13 * j + 13, dx)] for x, y, dx, dy in passes for j in range(y, 11, dy)]
open("woven.png", "wb").write(
    b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">II5B", 13, 11, 8, 0, 0, 0, 1))
    + chunk(b"IDAT" + zlib.compress(bytes(sum(rows, [])))) + chunk(b"IEND"))
END)");
  setSize(13, 11);
  EXPECT_EQ(seenThrough("woven.png", R"(, "values": "metres")"), readWithGdal("woven.png"));
}

TEST_F(ImageReading, TakesExrsOfEveryUsualKind) {
  write("a.exr");
  outputOf(
      "oiiotool a.exr --ch R=Y,G=0,B=0 --origin +40-7 --tile 16 16 -o tiled.exr && "
      "oiiotool a.exr --chnames Z -d half -o half.exr");
  EXPECT_EQ(seenThrough("tiled.exr"), probe());
  EXPECT_THAT(seenThrough("half.exr"), Pointwise(FloatNear(0.13F), probe()));
}

TEST_F(ImageReading, DecodesAFileAgainOnlyWhenItChanges) {
  put("a.r32", asBytes<float>({1, 2, 3, 4}));
  setLayers(R"({"type": "image", "path": "a.r32"})");
  RecipeCompiler compiler;
  const auto hash = [&] { return compiler.compile(request.recipe, "").program("height").hash(); };
  const std::uint64_t first = hash();

  const auto time = std::filesystem::last_write_time("a.r32");
  put("a.r32", asBytes<float>({4, 3, 2, 1}));
  std::filesystem::last_write_time("a.r32", time);
  EXPECT_EQ(hash(), first);
  std::filesystem::last_write_time("a.r32", time + std::chrono::seconds(1));
  EXPECT_NE(hash(), first);
}

TEST_F(ImageReading, IsNotOverwrittenByItsOwnExport) {
  write("out.png");
  const std::string source = contentOf("out.png");
  EXPECT_THAT(complaintAbout("./out.png"), AllOf(HasSubstr("would replace"), HasSubstr("dem")));
  EXPECT_EQ(contentOf("out.png"), source);
}

TEST_F(ImageReading, NamesTheLayerAndTheFileThatItCannotRead) {
  const std::vector<std::string> files = {"a.png", "a.tif", "a.exr", "a.r16"};
  for (const std::string& file : files) write(file);
  for (const std::string& file : files) {
    put("cut_" + file, contentOf(file).substr(0, contentOf(file).size() * 3 / 4));
    put("empty_" + file, "");
    put("text_" + file, "not an image");
    for (const std::string& bad : {"cut_" + file, "empty_" + file, "text_" + file, "no_" + file}) {
      EXPECT_THAT(complaintAbout(bad), AllOf(HasSubstr("\"dem\""), HasSubstr(bad)));
    }
  }
  EXPECT_THAT(complaintAbout("a.r16"), HasSubstr("raw_width"));
  put("a.jpg", "");
  EXPECT_THAT(complaintAbout("a.jpg"), HasSubstr("not a sound JPEG"));
  put("a.hgt", "");
  EXPECT_THAT(complaintAbout("a.hgt"), AllOf(HasSubstr("must end in"), HasSubstr("skerry import")));
}

}  // namespace
}  // namespace skerry
