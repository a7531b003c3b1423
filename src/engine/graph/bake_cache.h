#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "engine/core/vec2.h"

namespace skerry {

/// The immutable result of work that needs a whole region, such as one island's rivers.
struct Bake {
  virtual ~Bake() = default;
  virtual std::size_t bytes() const = 0;
};

struct BakeOrder {
  /// A hash of everything that the bake depends on.
  std::uint64_t key = 0;
  /// The ground that it serves. A call keeps the bake until it has passed there, whatever the
  /// cache's budget. Leave it out if a call asks only once.
  std::optional<Box> region;
  /// Roughly how long it takes on one core, less any bakes that it asks for. It weighs progress.
  double seconds = 0;
};

/// Keeps the most recently used bakes within a byte budget. One cache can serve any number of
/// recipes, threads and back ends.
class BakeCache {
 public:
  static constexpr std::size_t defaultBudgetBytes = std::size_t{256} << 20;
  using Pointer = std::shared_ptr<const Bake>;

  explicit BakeCache(std::size_t budgetBytes = defaultBudgetBytes) : budgetBytes_(budgetBytes) {}

  /// Returns the bake, calling `make` if it is absent. If another thread is already making it,
  /// waits for that one, and takes over if that is cancelled. `make` may ask for other bakes. The
  /// newest bake is kept whatever its size. Throws Cancelled as checkpoint() does.
  Pointer obtain(const BakeOrder& order, const std::function<Pointer()>& make);

  template <typename T>
  std::shared_ptr<const T> get(const BakeOrder& order, const std::function<T()>& make) {
    return std::static_pointer_cast<const T>(
        obtain(order, [&] { return std::make_shared<const T>(make()); }));
  }

  /// The bake if it is at hand, or else null.
  Pointer find(const BakeOrder& order);

  struct Statistics {
    std::size_t bytes = 0;  ///< held now
    std::size_t made = 0;   ///< bakes finished so far
    /// Of all bakes begun since there was last none under way. Both are 0 while there is none.
    double secondsBegun = 0;
    double secondsDone = 0;
  };
  Statistics statistics() const;

 private:
  struct Kept {
    Pointer bake;
    std::list<std::uint64_t>::iterator place;
  };
  struct Making;

  // These need the mutex held.
  Pointer findLocked(const BakeOrder& order);
  void keep(std::uint64_t key, const Pointer& bake);
  void finish(std::uint64_t key, Making& making);

  Pointer makeNow(const BakeOrder& order, Making& making, const std::function<Pointer()>& make);
  void waitFor(Making& making);

  std::size_t budgetBytes_;
  mutable std::mutex mutex_;
  std::condition_variable someFinished_;
  std::unordered_map<std::uint64_t, Kept> kept_;
  std::unordered_map<std::uint64_t, std::shared_ptr<Making>> underWay_;
  std::list<std::uint64_t> newestFirst_;
  Statistics statistics_;
};

}  // namespace skerry
