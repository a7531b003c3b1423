#include <gtest/gtest.h>

#include "engine/core/hash.h"
#include "engine/kernel/uniforms.h"

namespace skerry {
namespace {

using namespace lanes::scalar;
__extension__ using Int128 = __int128;

std::uint64_t joined(Wide value) {
  return std::uint64_t{value.high} << 32 | value.low;
}

Coordinate anywhere(Random& random) {
  return toCoordinate(random.uniform(-1e9, 1e9) / (1 << random.below(30)));
}

}  // namespace

TEST(KernelMath, RootsAndReciprocalsAreGoodToAFewUlps) {
  Random random(1);
  for (int i = 0; i < 100000; ++i) {
    const auto x = static_cast<float>(std::exp2(random.uniform(-90, 90)));
    ASSERT_NEAR(inverseRoot(x) * std::sqrt(double{x}), 1, 2.5e-7);
    ASSERT_NEAR(reciprocal(x) * double{x}, 1, 2.5e-7);
  }
  EXPECT_EQ(squareRoot(0), 0);
}

TEST(WideIntegers, ALatticeCoordinateIsTheMiddleOfThe128BitProduct) {
  Random random(2);
  for (int i = 0; i < 100000; ++i) {
    const Coordinate position = anywhere(random);
    const std::uint64_t rate = random.bits() >> random.below(40);
    ASSERT_EQ(joined(toLattice(widen(uniformWide(position)), uniformWide(rate))),
              static_cast<std::uint64_t>(Int128{position} * Int128{rate} >> 32));
  }
}

TEST(WideIntegers, MovingAndMeasuringLoseNothingFarFromTheOrigin) {
  Random random(3);
  for (int i = 0; i < 100000; ++i) {
    const Coordinate origin = anywhere(random);
    const auto metres =
        static_cast<float>(std::floor(random.uniform(-1e6, 1e6)) / (1 << random.below(17)));
    const Wide moved = moveBy(widen(uniformWide(origin)), metres);
    ASSERT_EQ(static_cast<Coordinate>(joined(moved)), origin + toCoordinate(metres));
    ASSERT_EQ(metresFrom(uniformWide(origin), moved), metres);
  }
}

}  // namespace skerry
