#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace skerry {

/// The immutable result of work that needs a whole region, such as one island's rivers.
struct Bake {
  virtual ~Bake() = default;
  virtual std::size_t bytes() const = 0;
};

/// Keeps the most recently used bakes within a byte budget. Keys are hashes of everything that a
/// bake depends on, so one cache can serve any number of recipes, threads and back ends.
class BakeCache {
 public:
  static constexpr std::size_t defaultBudgetBytes = std::size_t{256} << 20;

  explicit BakeCache(std::size_t budgetBytes = defaultBudgetBytes) : budgetBytes_(budgetBytes) {}

  /// Returns the bake, calling `make` if it is absent. If another thread is already making it,
  /// waits for that one. `make` may ask for other keys. The newest bake is kept whatever its size.
  template <typename T>
  std::shared_ptr<const T> get(std::uint64_t key, const std::function<T()>& make) {
    return std::static_pointer_cast<const T>(
        find(key, [&] { return std::make_shared<const T>(make()); }));
  }

  struct Statistics {
    std::size_t bytes = 0;  ///< held now
    std::size_t made = 0;   ///< bakes finished so far
  };
  Statistics statistics() const;

 private:
  using Pointer = std::shared_ptr<const Bake>;
  struct Entry {
    std::shared_future<Pointer> bake;
    bool finished = false;
    std::list<std::uint64_t>::iterator place;
  };

  Pointer find(std::uint64_t key, const std::function<Pointer()>& make);
  void admit(std::uint64_t key, std::size_t bytes);

  std::size_t budgetBytes_;
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::list<std::uint64_t> newestFirst_;
  Statistics statistics_;
};

/// While it lives, this thread calls `check` whenever it asks for a bake, so that a caller can stop
/// a long run by throwing. Bakes that another bake needs are not checked: others may be waiting.
class BakeCheckpoint {
 public:
  explicit BakeCheckpoint(std::function<void()> check);
  BakeCheckpoint(const BakeCheckpoint&) = delete;
  BakeCheckpoint& operator=(const BakeCheckpoint&) = delete;
  ~BakeCheckpoint();

  /// Calls this thread's innermost check, if it has one.
  static void pass();

 private:
  std::function<void()> check_;
  const BakeCheckpoint* outer_;
};

}  // namespace skerry
