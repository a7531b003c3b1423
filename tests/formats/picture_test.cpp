#include "formats/picture.h"

#include "support/export_fixture.h"

namespace skerry {
namespace {

using Pictures = ScratchTest;

TEST_F(Pictures, AreSavedWithEveryComponent) {
  for (const int components : {1, 3, 4}) {
    Picture picture = {.width = 7, .height = 5, .components = components};
    for (int i = 0; i < 35 * components; ++i) {
      picture.bytes.push_back(static_cast<std::uint8_t>(i * i * 37));
    }
    savePicture(picture, "shot.PNG");
    EXPECT_EQ(readWithGdal("shot.PNG"),
              std::vector<float>(picture.bytes.begin(), picture.bytes.end()));
  }
  EXPECT_THROW(savePicture({}, "shot.gif"), InputError);
}

TEST_F(Pictures, AreSavedAsJpegByTheirName) {
  Picture picture = {.width = 40, .height = 24};
  for (int row = 0; row < picture.height; ++row) {
    for (int column = 0; column < picture.width; ++column) {
      for (const int level : {6 * column, 10 * row, 90})
        picture.bytes.push_back(static_cast<std::uint8_t>(level));
    }
  }
  for (const std::string name : {"shot.jpg", "shot.JPEG"}) {
    savePicture(picture, name);
    EXPECT_THAT(outputOf("gdalinfo " + name), HasSubstr("Driver: JPEG"));
    EXPECT_THAT(
        readWithGdal(name),
        Pointwise(FloatNear(4), std::vector<float>(picture.bytes.begin(), picture.bytes.end())));
  }
}

}  // namespace
}  // namespace skerry
