#include "engine/graph/bake_cache.h"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <thread>
#include <vector>

namespace skerry {
namespace {

struct HundredBytes : Bake {
  std::size_t bytes() const override { return 100; }
};

// Returns whether it had to be made.
bool fetch(BakeCache& cache, std::uint64_t key) {
  bool made = false;
  cache.get<HundredBytes>({key}, [&] {
    made = true;
    return HundredBytes();
  });
  return made;
}

}  // namespace

TEST(BakeCache, DropsTheLeastRecentlyUsedToKeepItsBudget) {
  BakeCache cache(250);
  EXPECT_TRUE(fetch(cache, 1));
  EXPECT_TRUE(fetch(cache, 2));
  EXPECT_FALSE(fetch(cache, 1));
  EXPECT_TRUE(fetch(cache, 3));
  EXPECT_EQ(cache.statistics().bytes, 200U);
  EXPECT_FALSE(fetch(cache, 1));
  EXPECT_TRUE(fetch(cache, 2));
}

TEST(BakeCache, MakesABakeOnceHoweverManyThreadsAsk) {
  constexpr int threadCount = 8;
  BakeCache cache;
  std::latch allStarted(threadCount);
  std::atomic<int> made = 0;
  const auto ask = [&] {
    allStarted.count_down();
    cache.get<HundredBytes>({7}, [&] {
      allStarted.wait();
      ++made;
      return HundredBytes();
    });
  };
  {
    std::vector<std::jthread> threads(threadCount);
    for (std::jthread& thread : threads) thread = std::jthread(ask);
  }
  EXPECT_EQ(made, 1);
}

TEST(BakeCache, TriesAgainAfterAFailure) {
  BakeCache cache;
  EXPECT_THROW(cache.get<HundredBytes>({1}, []() -> HundredBytes { throw std::bad_alloc(); }),
               std::bad_alloc);
  EXPECT_TRUE(fetch(cache, 1));
}

}  // namespace skerry
