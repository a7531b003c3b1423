#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/graph/field.h"

namespace skerry {

class CpuBackend;
class Program;
class RegionLayout;
struct Region;

/// One run of a kernel that has a PassSource.
struct Pass {
  Words args;
  /// What the kernel gathers from. The GPU keeps its copy while this pointer's owner lives.
  std::shared_ptr<const Words> table;
  /// The pass changes no sample outside this box, in metres.
  std::optional<Box> reach;
};

/// A program that a source samples to make its passes.
struct PassInput {
  std::shared_ptr<const Program> program;
  /// How far from a sample of the source it may be asked.
  double reachMetres = 0;
};

/// A bake that is still to be asked for.
struct PendingBake {
  Box region;
  std::function<void(const CpuBackend&)> make;
};

/// Supplies the runs of a kernel whose data depends on where it is sampled, such as one run for
/// each island that the samples touch. The value at a position must not depend on the other
/// samples.
class PassSource {
 public:
  virtual ~PassSource() = default;

  /// Covers everything that the passes depend on.
  virtual std::uint64_t hash() const = 0;

  /// Whether hashWithin() can differ from hash().
  virtual bool variesByPlace() const { return isDrawn(); }
  /// Covers everything that the passes depend on inside a box. An edit elsewhere may leave it
  /// alone.
  virtual std::uint64_t hashWithin(const Box& /*metres*/) const { return hash(); }
  /// Whether the passes edit whatever inputs the node has, and leave them as they are wherever
  /// hashWithin() is 0.
  virtual bool isDrawn() const { return false; }

  /// `samples` are the kernel's own columns and rows. Whatever must be worked out first is done by
  /// `cpu`, whichever back end runs the passes.
  virtual void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                           const std::function<void(const Pass&)>& run) const = 0;

  /// Every program that it samples.
  virtual std::vector<PassInput> inputs() const { return {}; }

  /// How many sources in a row, ending with this one, sample an input anew for every block. Each
  /// multiplies the work of the one before.
  virtual int unbakedDepth() const { return 0; }
  /// Roughly what that takes one core, for each sample of a grid with this step.
  virtual double secondsPerSample(double /*stepMetres*/) const { return 0; }

  // The rest are for a source that bakes.

  virtual const RegionLayout* layout() const { return nullptr; }
  /// Equal for sources that share their bakes.
  virtual std::uint64_t bakeHash() const { return 0; }
  /// Roughly how long one core takes over the exact bakes under a grid of this span and step, less
  /// what its inputs bake.
  virtual double secondsUnder(Vec2 /*spanMetres*/, double /*stepMetres*/) const { return 0; }
  /// Adds the bakes that samples inside the box will need. Unless it bakes, those are its inputs'.
  virtual void listBakes(const Box& metres, double detailMetres,
                         std::vector<PendingBake>& bakes) const;
};

}  // namespace skerry
