#pragma once

#include "engine/layers/watersheds/plot.h"

namespace skerry {

/// What holds for each cell of a plot, whichever way its water goes.
struct Bedrock {
  Bedrock(const ErosionPlot& plot, const Landscape& landscape);

  /// Its own share of the flow.
  Sheet rain;
  /// One over the square kilometres that must drain to a place before water rules its slope.
  Sheet perHillslope;
  /// How much steeper than its neighbours it stands.
  Sheet strength;
  /// The steepest that it can stand.
  Sheet talus;
  /// From 0 to 1: how far it goes towards its graded height.
  Sheet maturity;
};

}  // namespace skerry
