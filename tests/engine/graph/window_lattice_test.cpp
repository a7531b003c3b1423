#include "engine/graph/window_lattice.h"

#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

std::vector<std::uint64_t> hashesOf(const std::vector<Region>& regions) {
  std::vector<std::uint64_t> hashes(regions.size());
  std::transform(regions.begin(), regions.end(), hashes.begin(), std::mem_fn(&Region::hash));
  return hashes;
}

TEST(WindowLattice, HasOneTwoOrFourWindowsAroundAnyPoint) {
  const WindowLattice lattice(3072, 128, 5);
  Random random(1);
  std::set<std::size_t> counts;
  for (int i = 0; i < 3000; ++i) {
    const Vec2 point{random.uniform(-1e9, 1e9), random.uniform(-1e4, 1e4)};
    const std::vector<Region> windows = lattice.within({point, point}, 0);
    for (const Region& window : windows) ASSERT_TRUE(overlaps(window.box(), {point, point}));
    counts.insert(windows.size());
  }
  EXPECT_THAT(counts, testing::ElementsAre(1, 2, 4));
}

TEST(WindowLattice, ListsTheSameWindowsInTheSameOrderForABoxAGridAndPoints) {
  const WindowLattice lattice(100, 10, 5);
  RasterSamples samples(Raster({-9e8, 33}, 950, 40, 30));
  std::reverse(samples.x.begin(), samples.x.end());
  const std::vector<std::uint64_t> inBox = hashesOf(lattice.within(samples.grid().bounds(), 0));
  EXPECT_EQ(std::set(inBox.begin(), inBox.end()).size(), 11U * 8);
  EXPECT_EQ(hashesOf(lattice.under(samples.grid(), 0)), inBox);
  EXPECT_EQ(hashesOf(lattice.under(samples.points(), 0)), inBox);
  EXPECT_THAT(lattice.under(samples.grid(), 121), testing::IsEmpty());
}

TEST(WindowLattice, CostsByItsSamplesWhereTheyAreFarApart) {
  const WindowLattice lattice(100, 10, 5);
  for (const double extent : {3e3, 1e9}) {
    const Raster raster({7, 7}, extent, 98, 98);
    const auto found = static_cast<double>(lattice.under(RasterSamples(raster).grid(), 0).size());
    const double expected =
        lattice.expectedUnder(raster.span(), raster.step(), [](const Region&) { return 1.0; });
    EXPECT_NEAR(found / expected, 1, 0.15) << extent;
  }
  EXPECT_THROW(lattice.within(squareAbout({}, 1e9), 0), InputError);
}

}  // namespace
}  // namespace skerry
