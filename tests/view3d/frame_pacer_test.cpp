#include "view3d/frame_pacer.h"

#include <gtest/gtest.h>

namespace skerry {
namespace {

void drawFrames(FramePacer& pacer, double fullScaleSeconds) {
  for (int frame = 0; frame < 5; ++frame) {
    const double scale = pacer.draftScale();
    pacer.record(scale, fullScaleSeconds * scale * scale);
  }
}

TEST(FramePacer, ShrinksSlowFramesAndRecovers) {
  FramePacer pacer;
  drawFrames(pacer, 0.2);
  EXPECT_TRUE(pacer.isSlow());
  EXPECT_EQ(pacer.draftScale(), 0.5);
  EXPECT_EQ(pacer.samplesPerFrame(), 1);
  drawFrames(pacer, 0.002);
  EXPECT_FALSE(pacer.isSlow());
  EXPECT_EQ(pacer.samplesPerFrame(), 4);
}

TEST(FramePacer, DoesNotJudgeDraftsByFinishedPictures) {
  FramePacer pacer;
  drawFrames(pacer, 0.2);
  pacer.record(1, 3);
  EXPECT_EQ(pacer.draftScale(), 0.5);
}

}  // namespace
}  // namespace skerry
