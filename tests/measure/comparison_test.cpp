#include "measure/comparison.h"

#include <cmath>

#include "support/export_fixture.h"

namespace skerry {
namespace {

TEST(Comparing, CountsDifferentBitsAndFindsTheLargestError) {
  const Comparison result =
      compareSamples(std::vector{1.0F, 0.0F, 5.0F, 2.0F}, std::vector{1.0F, -0.0F, 2.5F, 2.25F});
  EXPECT_EQ(result.samples, 4);
  EXPECT_EQ(result.differing, 3);
  EXPECT_EQ(result.maxAbsError, 2.5);
}

TEST(Comparing, DoesNotLetANanPassATolerance) {
  EXPECT_TRUE(std::isinf(compareSamples(std::vector{1.0F}, std::vector{NAN}).maxAbsError));
}

TEST(Comparing, MeasuresColoursInLevels) {
  const std::vector<float> first = {0x102030};
  const std::vector<float> second = {0x132031};
  EXPECT_EQ(compareSamples(first, second, ChannelKind::Color).maxAbsError, 3);
}

TEST(Comparing, PicturesASingleWrongBit) {
  const std::vector first = {1.0F, 1.0F, 1.0F};
  const std::vector second = {1.0F, std::nextafter(1.0F, 2.0F), 9.0F};
  EXPECT_THAT(differencePicture(first, second, 3).bytes,
              ElementsAre(0, 0, 0, 255, 0, 0, 255, 255, 0));
}

using Pictures = ScratchTest;

}  // namespace
}  // namespace skerry
