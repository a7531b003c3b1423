#include "jobs/stream_queue.h"

#include <gmock/gmock.h>

#include "engine/core/work.h"
#include "jobs/handover.h"
#include "support/waiting.h"

namespace skerry {
namespace {

// A piece is its place squared. The place 0 never ends, and a negative one fails.
struct Squares {
  int make(int place) const {
    ++started;
    if (place < 0) throw Failure("no such place");
    if (place > 0) return place * place;
    for (;;) {
      checkpoint();
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  std::uint64_t key = 1;
  mutable std::atomic<int> started = 0;
};

class StreamedSquares : public testing::Test {
 protected:
  using Queue = StreamQueue<Squares, int, int>;

  void order(const std::vector<int>& places) {
    std::vector<Queue::Order> orders;
    orders.reserve(places.size());
    for (const int place : places) orders.push_back({source, place});
    queue.replace(orders);
  }

  std::vector<Queue::Delivery> awaitDeliveries(std::size_t count) {
    std::vector<Queue::Delivery> all;
    runFramesUntil([&] {
      for (Queue::Delivery& delivery : queue.collect(100)) all.push_back(std::move(delivery));
      return all.size() >= count;
    });
    return all;
  }

  std::shared_ptr<Squares> source = std::make_shared<Squares>();
  Workers workers{{}, 1};
  Queue queue{workers, 3};
};

TEST_F(StreamedSquares, ComeInOrderOnceEachAndWaitForABacklog) {
  order({1, 2, 3, 4, 5});
  runFramesUntil([&] { return workers.finished() == 3; });
  order({1, 2, 3, 4, 5});
  EXPECT_EQ(workers.submitted(), 3U);
  EXPECT_TRUE(queue.hasNews());
  std::vector<int> pieces;
  for (const Queue::Delivery& delivery : awaitDeliveries(5))
    pieces.push_back(delivery.piece.value());
  EXPECT_THAT(pieces, testing::ElementsAre(1, 4, 9, 16, 25));
  EXPECT_EQ(source->started, 5);
}

TEST_F(StreamedSquares, OvertakeOneThatIsNoLongerWantedWhichThenStops) {
  order({0});
  runFramesUntil([&] { return source->started == 1; });
  order({7});
  EXPECT_EQ(awaitDeliveries(1)[0].piece, 49);
  runFramesUntil([&] { return workers.finished() == 2; });
  EXPECT_THAT(queue.collect(100), testing::IsEmpty());
}

TEST_F(StreamedSquares, AreAnnouncedOnceThePictureIsWholeThoughItsMarginIsNot) {
  queue.replace({{source, 3, StreamStage::Picture}, {source, 0, StreamStage::Margin}});
  runFramesUntil([&] { return workers.finished() == 1; });
  EXPECT_TRUE(queue.hasNews());
}

TEST_F(StreamedSquares, StopAtAFailureAndSayWhy) {
  order({-1, 2});
  EXPECT_EQ(awaitDeliveries(1)[0].error, "no such place");
  EXPECT_EQ(workers.submitted(), 1U);
}

TEST(Handover, SeesTheNextSourceThroughThoughItIsOvertaken) {
  Handover<Squares> sources;
  const auto offer = [&](std::uint64_t key) {
    const auto source = std::make_shared<Squares>();
    source->key = key;
    sources.offer(source);
    return sources.beginNext();
  };
  EXPECT_TRUE(offer(1));
  EXPECT_FALSE(offer(2));
  sources.showNext();
  EXPECT_EQ(sources.shown()->key, 1U);
  EXPECT_TRUE(offer(3));
  sources.fail(3, "broken");
  EXPECT_EQ(sources.error(), "broken");
  EXPECT_FALSE(offer(3));
  EXPECT_FALSE(offer(1));
  EXPECT_TRUE(sources.caughtUp());
  EXPECT_EQ(sources.error(), "");
}

}  // namespace
}  // namespace skerry
