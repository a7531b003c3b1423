#pragma once

#include <span>
#include <string>

#include "engine/core/position.h"
#include "engine/graph/program.h"

namespace skerry {

/// Something that runs programs. Calls block, and may overlap from any number of threads.
class Backend {
 public:
  virtual ~Backend() = default;

  /// For people: "AVX2", "scalar", or the GL renderer.
  virtual std::string name() const = 0;

  /// How many samples a call should have for its fixed costs to be small; 0 if any number will do.
  virtual std::size_t samplesInCall() const { return 0; }

  /// Fills `outputs[k]`, which has room for `samples.count()` floats, with the program's output k.
  ///
  /// A view may pass the size of its pixel as `detailMetres`: finer octaves are then dropped, and
  /// regions of a few pixels get rough bakes or none. At 0 the result is exact.
  ///
  /// It makes each bake at most once, and throws Cancelled as checkpoint() does.
  virtual void run(const Program& program, const Samples& samples, std::span<float* const> outputs,
                   double detailMetres) const = 0;

  /// The values of a program with one output, worked out on as many threads as the current Work
  /// has.
  std::vector<float> sample(const Program& program, const Samples& samples,
                            double detailMetres = 0) const;

  /// The same, at places in metres.
  std::vector<float> sampleAt(const Program& program, std::span<const Vec2> places,
                              double detailMetres = 0) const;
};

}  // namespace skerry
