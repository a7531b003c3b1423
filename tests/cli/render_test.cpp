#include "support/program_fixture.h"

namespace skerry {
namespace {

using Render = ProgramTest;
constexpr bool canRender = SKERRY_WINDOW;

TEST_F(Render, SavesTheViewFromTheCameraWithNoDisplay) {
  if (!canRender) GTEST_SKIP();
  const std::string render = "env -u DISPLAY skerry render hills.json --size 48x30 ";
  const std::string stand = "--set camera.eye_height=2 --set camera.pitch=-60 ";
  printed(render + "-o orbit.png && " + render + stand + "-o stand.png && " + render + stand +
          "--plain -o plain.png");
  printed("skerry recipe hills.json " + stand +
          "> stored.json && skerry render stored.json --size 48x30 -o stored.png");
  EXPECT_THAT(printed("gdalinfo orbit.png"), HasSubstr("Size is 48, 30"));
  EXPECT_EQ(printed("for name in orbit plain stored; do cmp -s $name.png stand.png; echo $?; done"),
            "1\n1\n0\n");
}

TEST_F(Render, SaysWhyItCannot) {
  const auto complaint = [&](const std::string& flags) {
    return printed("! skerry render hills.json " + flags + " 2>&1");
  };
  if (!canRender) {
    EXPECT_THAT(complaint("-o a.png"), HasSubstr("-DSKERRY_WINDOW=ON"));
    return;
  }
  EXPECT_THAT(complaint("-o a.tif"), HasSubstr("must end in .png or .jpg"));
  EXPECT_THAT(complaint("-o a.png --size 60000x60000"), HasSubstr("300 million"));
}

}  // namespace
}  // namespace skerry
