#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace skerry {

/// The threads behind the window. Jobs own what they use, so their submitters may go first.
class Workers {
 public:
  /// `wake` is called from a worker when the window should draw a frame. With `cores` at 0, every
  /// core is used.
  explicit Workers(std::function<void()> wake = {}, int cores = 0);
  /// Waits for the jobs that have been submitted.
  ~Workers();

  /// How many long jobs are worth running at once. There are more threads than that, so that a
  /// short job never queues behind a bake.
  int cores() const;

  /// The job must not throw. It returns whether it has left something new to show.
  void submit(std::function<bool()> job);
  void wake() const;

  /// Nothing was under way between two moments if finished() at the first equals submitted() at
  /// the second.
  std::uint64_t submitted() const;
  std::uint64_t finished() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
