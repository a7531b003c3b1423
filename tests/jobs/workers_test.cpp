#include "jobs/workers.h"

#include <gmock/gmock.h>

#include <latch>

#include "engine/core/work.h"
#include "jobs/query.h"
#include "support/waiting.h"

namespace skerry {
namespace {

// Occupies a core until it is opened.
struct Gate {
  std::function<bool()> job() {
    return [this] {
      ++entered;
      opened.wait();
      return false;
    };
  }
  std::atomic<int> entered = 0;
  std::latch opened{1};
};

TEST(Workers, UrgentJobsNeverQueueBehindLessUrgentOnes) {
  Gate gate;
  Workers workers({}, 2);
  std::vector<JobTicket> tickets;
  int expected = 0;
  for (const Priority priority : {Priority::Background, Priority::View, Priority::Preview}) {
    for (int i = 0; i < 3; ++i) tickets.push_back(workers.submit(priority, gate.job()));
    expected += 2;
    runFramesUntil([&] { return gate.entered == expected; });
  }
  for (int i = 0; i < 5; ++i) tickets.push_back(workers.submit(Priority::Immediate, gate.job()));
  runFramesUntil([&] { return gate.entered >= 11; });
  EXPECT_EQ(gate.entered, 11) << "the third job of each other priority waits for a core";
  gate.opened.count_down();
  runFramesUntil([&] { return gate.entered == 14; });
}

TEST(Workers, SpreadALoopOverEveryCoreAndNoMore) {
  constexpr int cores = 3;
  std::latch allBusy(cores);
  std::atomic<int> busy = 0;
  std::atomic<int> mostBusy = 0;
  std::vector<int> visits(200);
  Workers({}, cores).run([&] {
    spreadWork(visits.size(), 1, [&](std::size_t index, std::size_t) {
      if (++busy > cores) mostBusy = busy.load();
      if (index < cores) allBusy.arrive_and_wait();
      ++visits[index];
      --busy;
    });
  });
  EXPECT_EQ(mostBusy, 0);
  EXPECT_THAT(visits, testing::Each(1));
}

TEST(Workers, GiveTheCoreOfAThreadThatStandsAsideToAnother) {
  std::latch secondHasRun(1);
  int done = 0;
  Workers({}, 1).run([&] {
    spreadWork(2, 1, [&](std::size_t index, std::size_t) {
      index == 0 ? standAside([&] { secondHasRun.wait(); }) : secondHasRun.count_down();
      ++done;
    });
  });
  EXPECT_EQ(done, 2);
}

TEST(Workers, PassOnWhatANestedLoopThrowsAndStayUsable) {
  Workers workers({}, 4);
  std::atomic<int> sum = 0;
  const auto nested = [&](int failing) {
    workers.run([&] {
      spreadWork(20, 1, [&](std::size_t outer, std::size_t) {
        spreadWork(20, 1, [&](std::size_t inner, std::size_t) {
          if (static_cast<int>(outer * 20 + inner) == failing) throw Failure("here");
          ++sum;
        });
      });
    });
  };
  EXPECT_THROW(nested(77), Failure);
  sum = 0;
  nested(-1);
  EXPECT_EQ(sum, 400);
}

TEST(Workers, BackgroundWorkPausesWhileAViewHasEveryCore) {
  Gate view;
  std::latch firstPartBegun(1);
  std::atomic<int> parts = 0;
  Workers workers({}, 1);
  const JobTicket background = workers.submit(Priority::Background, [&] {
    spreadWork(2, 1, [&](std::size_t index, std::size_t) {
      if (index == 0) firstPartBegun.count_down();
      runFramesUntil([&] { return view.entered == 1; });
      ++parts;
    });
    return false;
  });
  firstPartBegun.wait();
  const JobTicket urgent = workers.submit(Priority::View, view.job());
  runFramesUntil([&] { return parts > 0; });
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_EQ(parts, 1);
  view.opened.count_down();
  runFramesUntil([&] { return parts == 2; });
}

TEST(Query, IsAnsweredThoughItWasOvertakenWhileWaitingAndViewsHaveEveryCore) {
  Gate view;
  Gate bake;
  Workers workers({}, 1);
  const JobTicket busy = workers.submit(Priority::View, view.job());
  runFramesUntil([&] { return view.entered == 1; });
  Query<int> query(workers);
  query.ask(1, [&] {
    standAside(bake.job());
    return 1;
  });
  runFramesUntil([&] { return bake.entered == 1; });
  query.ask(2, [] { return 2; });
  bake.opened.count_down();
  runFramesUntil([&] { return query.ask(2, [] { return 2; }) != nullptr && query.current(); });
  view.opened.count_down();
}

int untilStopped() {
  for (;;) {
    checkpoint();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

TEST(Query, GivesUpAQuestionThatIsOvertaken) {
  Workers workers({}, 1);
  Query<int> query(workers);
  query.ask(1, untilStopped);
  runFramesUntil([&] { return query.ask(2, [] { return 22; }) != nullptr; });
  EXPECT_EQ(*query.latest(), 22);
  EXPECT_EQ(query.error(), "");
}

TEST(Workers, CloseWithoutWaitingForUnwantedWork) {
  std::atomic<bool> wasStopped = false;
  {
    Workers workers({}, 1);
    Query<int>(workers).ask(1, [&] {
      EXPECT_THROW(untilStopped(), Cancelled);
      wasStopped = true;
      return 0;
    });
  }
  EXPECT_TRUE(wasStopped);
}

}  // namespace
}  // namespace skerry
