#pragma once

#include <functional>
#include <span>

#include "engine/graph/bake_claim.h"
#include "engine/graph/program.h"

namespace skerry {

// Cuts sampling into bands from east to west, so that it holds few bakes at once. See bake_claim.h.

/// The ground whose bakes the program may need for samples in the box.
Box claimFor(const Program& program, const Box& samples);

/// A grid's rows on their way to being sampled. It claims their bakes from the start.
class RowSweep {
 public:
  /// Both must outlive it.
  RowSweep(const Program& program, const Samples& grid);

  /// Calls `visit(firstRow, rowCount)` for each band in turn.
  void run(const std::function<void(std::size_t, std::size_t)>& visit);

 private:
  const Program& program_;
  Samples grid_;
  Box bounds_;
  BakeClaim claim_;
};

using BandRunner = std::function<void(const Samples& band, std::span<float* const> outputs)>;

/// For a back end's run(): has `runBand` fill the outputs, band by band. Points are sorted into
/// bands, and their values put back in order.
void runInBands(const Program& program, const Samples& samples, std::span<float* const> outputs,
                double detailMetres, const BandRunner& runBand);

}  // namespace skerry
