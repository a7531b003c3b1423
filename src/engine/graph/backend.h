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

  /// Fills `outputs[k]`, which has room for `samples.count()` floats, with the program's output k.
  ///
  /// A view may pass the size of its pixel as `detailMetres`: finer octaves are then dropped, and
  /// islands of a few pixels are approximated without their bakes. At 0 the result is exact.
  virtual void run(const Program& program, const Samples& samples, std::span<float* const> outputs,
                   double detailMetres) const = 0;

  /// The exact values of a program with one output.
  std::vector<float> sample(const Program& program, const Samples& samples) const {
    std::vector<float> values(samples.count());
    float* const output = values.data();
    run(program, samples, {&output, 1}, 0);
    return values;
  }

  /// The same, at places in metres.
  std::vector<float> sampleAt(const Program& program, std::span<const Vec2> places) const {
    std::vector<Coordinate> x(places.size());
    std::vector<Coordinate> y(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
      x[i] = toCoordinate(places[i].x);
      y[i] = toCoordinate(places[i].y);
    }
    return sample(program, Samples::points(x, y));
  }
};

}  // namespace skerry
