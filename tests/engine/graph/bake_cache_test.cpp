#include "engine/graph/bake_cache.h"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <thread>
#include <vector>

#include "engine/core/error.h"
#include "engine/graph/bake_claim.h"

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

TEST(BakeCache, StopsInsideACancelledBakeAndKeepsNothingOfIt) {
  BakeCache cache;
  bool isCancelled = false;
  {
    const WorkScope scope({.isCancelled = [&] { return isCancelled; }});
    const auto make = [&] {
      fetch(cache, 2);
      isCancelled = true;
      checkpoint();
      return HundredBytes();
    };
    EXPECT_THROW(cache.get<HundredBytes>({1}, make), Cancelled);
  }
  EXPECT_FALSE(fetch(cache, 2));
  EXPECT_TRUE(fetch(cache, 1));
}

// One thread makes a bake, and learns through its crew when another has begun to wait for it.
class BakeWithWaiter : public testing::Test, public Crew {
 protected:
  int cores() const override { return 2; }
  void forEach(std::size_t, bool, const std::function<void(std::size_t)>&) override {}
  void giveWay() override {}
  void standAside(const std::function<void()>& wait) override {
    isWaiting.count_down();
    wait();
  }

  // The maker's `work` says to stop from when the waiter is there. Returns who finished the bake.
  std::string race(std::function<bool()> Work::*stops) {
    std::string finisher;
    std::jthread waiter;
    std::atomic<bool> shouldStop = false;
    Work work;
    work.*stops = [&] { return shouldStop.load(); };
    const WorkScope scope(work);
    try {
      cache.get<HundredBytes>({1}, [&] {
        waiter = std::jthread([&] {
          const WorkScope waiting({.crew = this});
          if (fetch(cache, 1)) finisher = "waiter";
        });
        isWaiting.wait();
        shouldStop = true;
        checkpoint();
        finisher = "maker";
        return HundredBytes();
      });
    } catch (const Cancelled&) {
      // The waiter is joined below.
    }
    waiter.join();
    return finisher;
  }

  BakeCache cache;
  std::latch isWaiting{1};
};

TEST_F(BakeWithWaiter, PassesToTheWaiterWhenItsMakerIsCancelled) {
  EXPECT_EQ(race(&Work::isCancelled), "waiter");
}

TEST_F(BakeWithWaiter, GoesOnWhenItsMakerHasOnlyLostInterest) {
  EXPECT_EQ(race(&Work::isAbandoned), "maker");
}

TEST(BakeCache, AClaimHoldsABakeUntilItsGroundIsPassed) {
  BakeCache cache(1);
  const auto make = [&](std::uint64_t key, double south) {
    return std::weak_ptr(cache.get<HundredBytes>({key, Box{{0, south}, {10, south + 10}}},
                                                 [] { return HundredBytes(); }));
  };
  BakeClaim claim(std::vector{Box{{0, 0}, {10, 100}}});
  const auto northern = make(1, 80);
  const auto southern = make(2, 20);
  make(3, 0);
  EXPECT_FALSE(northern.expired());
  claim.narrowTo({Box{{0, 0}, {10, 50}}});
  EXPECT_TRUE(northern.expired());
  EXPECT_EQ(make(2, 20).lock(), southern.lock());
  EXPECT_EQ(cache.statistics().made, 3U);
}

}  // namespace skerry
