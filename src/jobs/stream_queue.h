#pragma once

#include <array>
#include <chrono>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/core/error.h"
#include "jobs/workers.h"

namespace skerry {

/// What a piece is for. A list of orders goes through these in turn.
enum class StreamStage {
  /// The first, coarse picture.
  Preview,
  Picture,
  /// What is out of sight, in case the camera moves.
  Margin,
};

/// Has the workers make a changing list of a view's pieces, in order, and none twice at once.
///
/// A `Source` is all that the pieces of one picture depend on. It has a `key`, which is equal for
/// sources whose pieces are, and `Piece make(const Place&) const`. Sources that differ only in
/// places may share the pieces elsewhere.
template <typename Source, typename Place, typename Piece>
class StreamQueue {
 public:
  /// A source's key, or its key at a place, and the place.
  using Key = std::pair<std::uint64_t, Place>;

  struct Order {
    std::shared_ptr<const Source> source;
    Place place;
    StreamStage stage = StreamStage::Picture;
    /// Equal for sources whose pieces at this place are.
    std::optional<std::uint64_t> localKey;

    bool isPreview() const { return stage == StreamStage::Preview; }
    Key key() const { return {localKey.value_or(source->key), place}; }
  };

  struct Delivery {
    Key key;
    std::uint64_t sourceKey = 0;
    /// Empty if making it failed.
    std::optional<Piece> piece;
    std::string error;
  };

  /// The workers rest while `longestBacklog` pieces wait to be collected.
  StreamQueue(Workers& workers, std::size_t longestBacklog)
      : state_(std::make_shared<State>(workers, longestBacklog)) {}
  StreamQueue(const StreamQueue&) = delete;
  StreamQueue& operator=(const StreamQueue&) = delete;
  ~StreamQueue() {
    const std::scoped_lock lock(state_->mutex);
    state_->waiting.clear();
    for (auto& [key, job] : state_->running) job.setWanted(false);
  }

  /// Drops the orders that have not started, in favour of these. Others that have are unwanted, as
  /// JobTicket has it. The window is woken as each stage is whole, and now and then between.
  void replace(const std::vector<Order>& orders) { state_->replace(orders); }

  /// Takes up to `most` finished pieces, and wakes the window if more are left.
  std::vector<Delivery> collect(std::size_t most) { return state_->collect(most); }

  /// Whether the window has been woken for pieces that are still to be collected.
  bool hasNews() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->isAnnounced;
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Running {
    JobTicket ticket;
    Order order;
    bool isWanted = true;

    void setWanted(bool wanted) {
      isWanted = wanted;
      ticket.setWanted(wanted);
    }
  };

  /// Jobs share it, so that the queue need not wait for them.
  struct State : std::enable_shared_from_this<State> {
    State(Workers& pool, std::size_t backlog) : workers(pool), longestBacklog(backlog) {}

    void replace(const std::vector<Order>& orders) {
      const std::scoped_lock lock(mutex);
      waiting.clear();
      for (std::set<Key>& keys : due) keys.clear();
      for (auto& [key, job] : running) job.isWanted = false;
      for (const Order& order : orders) {
        if (finishedKeys.contains(order.key())) continue;
        dueAt(order.stage).insert(order.key());
        if (const auto job = running.find(order.key()); job != running.end()) {
          job->second.isWanted = true;
        } else {
          waiting.push_back(order);
        }
      }
      for (auto& [key, job] : running) job.setWanted(job.isWanted);
      if (!orders.empty() && dueAt(orders[0].stage).empty()) announce();
      lastNews = Clock::now();
      startJobs();
    }

    std::vector<Delivery> collect(std::size_t most) {
      const std::scoped_lock lock(mutex);
      std::vector<Delivery> deliveries;
      for (; !finished.empty() && deliveries.size() < most; finished.pop_front()) {
        finishedKeys.erase(finished.front().key);
        deliveries.push_back(std::move(finished.front()));
      }
      isAnnounced = false;
      if (!finished.empty()) announce();
      startJobs();
      return deliveries;
    }

    std::set<Key>& dueAt(StreamStage stage) { return due[static_cast<int>(stage)]; }

    void announce() {
      isAnnounced = true;
      workers.wake();
    }

    int countWanted(bool previewsOnly) const {
      int count = 0;
      for (const auto& [key, job] : running) {
        if (job.isWanted && (job.order.isPreview() || !previewsOnly)) ++count;
      }
      return count;
    }

    void startJobs() {
      for (; !waiting.empty() && finished.size() < longestBacklog; waiting.pop_front()) {
        const Order& order = waiting.front();
        if (countWanted(order.isPreview()) >= workers.cores()) return;
        const auto job = [self = this->shared_from_this(), order] { return self->make(order); };
        running.emplace(
            order.key(),
            Running{workers.submit(order.isPreview() ? Priority::Preview : Priority::View, job),
                    order});
      }
    }

    bool make(const Order& order) {
      std::optional<Delivery> delivery = Delivery{order.key(), order.source->key};
      try {
        delivery->piece = order.source->make(order.place);
      } catch (const Cancelled&) {
        delivery.reset();
      } catch (const std::exception& failure) {
        delivery->error = failure.what();
      }

      const std::scoped_lock lock(mutex);
      const bool isWanted = running.extract(order.key()).mapped().isWanted;
      if (!delivery) {
        // It may have been asked for again just as it stopped.
        if (isWanted) waiting.push_front(order);
        startJobs();
        return false;
      }
      if (!delivery->piece) waiting.clear();
      finishedKeys.insert(order.key());
      finished.push_back(std::move(*delivery));
      startJobs();

      // Where drawing is slow, a frame for every piece would take the processor from the pieces.
      constexpr std::chrono::milliseconds newsInterval(150);
      bool endsStage = false;
      for (std::set<Key>& keys : due) endsStage |= keys.erase(order.key()) > 0 && keys.empty();
      const bool isEarly = Clock::now() - lastNews < newsInterval;
      if (!endsStage && countWanted(false) > 0 && isEarly) return false;
      lastNews = Clock::now();
      isAnnounced = true;
      return true;
    }

    Workers& workers;
    std::size_t longestBacklog;
    std::mutex mutex;
    std::deque<Order> waiting;
    std::map<Key, Running> running;
    /// Those of each stage that are not finished.
    std::array<std::set<Key>, 3> due;
    std::deque<Delivery> finished;
    std::set<Key> finishedKeys;
    bool isAnnounced = false;
    Clock::time_point lastNews;
  };

  std::shared_ptr<State> state_;
};

}  // namespace skerry
