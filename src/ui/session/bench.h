#pragma once

#include "measure/figure.h"
#include "ui/session/view.h"

namespace skerry {

/// A workspace that is not about the recipe. Benches share the Lab tab.
class Bench {
 public:
  virtual ~Bench() = default;

  /// As `--view` takes it.
  virtual std::string name() const = 0;
  /// As the Lab tab shows it.
  virtual std::string title() const = 0;

  virtual ViewStatus draw(Session& session, const Box& box) = 0;
  /// These answer the commands Random seed, Export and Frame region.
  virtual void reseed() = 0;
  virtual void exportResult(Session& session) = 0;
  virtual void frame() = 0;
  /// Returns whether it has a use for a file that was dropped on the window.
  virtual bool takeDropped(const std::filesystem::path& /*file*/) { return false; }

  virtual std::vector<Figure> figures() const = 0;
};

/// Makes the benches of a window, in their order within the Lab tab.
using BenchMaker = std::function<std::vector<std::unique_ptr<Bench>>(Workers&)>;

}  // namespace skerry
