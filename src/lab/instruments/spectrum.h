#pragma once

#include <span>
#include <vector>

#include "formats/picture.h"

namespace skerry {

/// The mean power spectrum of square tiles, which adds up to about their variance. A frequency is
/// in cycles for each tile, and ring r holds those whose length rounds to r.
class PowerSpectrum {
 public:
  /// Tiles that do not wrap round need the window, which is Hann's.
  explicit PowerSpectrum(int side, bool windowed = true);

  /// `tile` has the north row first. Its mean is taken away.
  void add(std::span<const float> tile);

  int side() const { return side_; }
  /// Each frequency lies within ± half the side.
  double at(int east, int north) const;

  /// The mean power on each ring, from 0 to half the side.
  std::vector<double> radial() const;
  /// The variance over the squared mean on one ring. With K tiles an isotropic field gives about
  /// −10·log10(K).
  double ringDecibels(int ring) const;
  /// |Σ P·e^(4iθ)| / Σ P over some rings: how strongly the axes or the diagonals are favoured.
  double fourfoldBias(int firstRing, int lastRing) const;
  /// Weighted by power.
  double meanFrequency() const;

  /// The frequencies up to `reach` each way, north up, with `decibels` between black and `peak`. At
  /// 0, the peak is the spectrum's own.
  Picture picture(int reach, double decibels, double peak = 0) const;

 private:
  /// Calls `visit(east, north, ring, power)` for each frequency.
  template <typename Visit>
  void forEachBin(Visit visit) const;

  int side_;
  std::vector<double> window_;
  std::vector<double> sums_;
  int tileCount_ = 0;
};

/// The variance over the square of the mean, or 0 if the mean is 0.
double relativeVariance(std::span<const double> values);

/// 10·log10, but never below −200.
double decibelsOf(double ratio);

}  // namespace skerry
