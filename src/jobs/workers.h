#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

namespace skerry {

/// A job starts when fewer jobs than there are cores run at its priority or above. So urgent work
/// never queues behind the rest, which pauses between its parts until there is room again.
enum class Priority {
  Background,
  View,
  /// The first, coarse picture of a view.
  Preview,
  /// Starts at once, however much is running.
  Immediate,
};

struct Job;

/// Stands for the submitter's interest in a job, which ends when this is destroyed.
class JobTicket {
 public:
  JobTicket() = default;
  explicit JobTicket(std::shared_ptr<Job> job) : job_(std::move(job)) {}
  JobTicket(JobTicket&&) = default;
  JobTicket& operator=(JobTicket&& other) noexcept;
  ~JobTicket() { setWanted(false); }

  /// An unwanted job drops to the background, unless it is immediate. After a grace, in which it
  /// may be wanted again, its next checkpoint() throws, except in a bake that another job is
  /// waiting for.
  void setWanted(bool isWanted);

 private:
  std::shared_ptr<Job> job_;
};

/// The program's threads. A job runs with a Work whose crew they are, so its bakes and its spread
/// loops use every free core. Jobs own what they use, so their submitters may go first.
class Workers {
 public:
  static constexpr std::chrono::seconds grace{1};

  /// `wake` is called from a worker when the window should draw a frame. With `cores` at 0, every
  /// core is used.
  explicit Workers(std::function<void()> wake = {}, int cores = 0);
  /// Waits for the jobs that have been submitted. Unwanted ones get no more grace.
  ~Workers();

  int cores() const;

  /// The job must not throw. It returns whether it has left something new to show.
  [[nodiscard]] JobTicket submit(Priority priority, std::function<bool()> job);

  /// Runs `work` on this thread as a job in the background, and passes on what it throws.
  void run(const std::function<void()>& work);

  void wake() const;

  /// These leave out jobs that were submitted to the background. Nothing else was under way between
  /// two moments if finished() at the first equals submitted() at the second.
  std::uint64_t submitted() const;
  std::uint64_t finished() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
