#pragma once

#include <memory>

#include "lab/instruments/instruments.h"

namespace skerry {

/// One noise on the bench.
struct Specimen {
  std::string name;
  Fractal fractal;
  /// Null until it has been measured.
  std::shared_ptr<const Analysis> analysis;
};

/// The basis, and whichever other keys are not at their defaults.
std::string specimenName(const Settings& settings);

/// The instruments' readings of one or two noises. Each picture is zoomed by its noise's mean
/// frequency, so that features are about as large in both.
Scene analysisSheet(std::span<const Specimen> specimens);

}  // namespace skerry
