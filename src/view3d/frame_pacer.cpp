#include "view3d/frame_pacer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skerry {
namespace {

constexpr std::array<double, 4> draftScales = {1, 0.7, 0.5, 0.35};
constexpr double slowSeconds = 0.06;
/// Half a frame at 60 Hz.
constexpr double spareSeconds = 0.008;

}  // namespace

void FramePacer::record(double scale, double seconds) {
  if (scale == 1) fullScaleSeconds_ = seconds;
  const auto secondsAt = [&](int step) {
    // Part of the time goes by the number of pixels, and part is fixed.
    return seconds * std::pow(draftScales[step] / scale, 1.5);
  };
  // A finished picture says little about drafts, unless it was quick enough to need none.
  if (scale != draftScale() && seconds > slowSeconds) return;
  // The gap between the two limits keeps the scale from flickering.
  while (step_ > 0 && secondsAt(step_ - 1) < 0.8 * slowSeconds) --step_;
  while (step_ + 1 < static_cast<int>(draftScales.size()) && secondsAt(step_) > slowSeconds)
    ++step_;
}

double FramePacer::draftScale() const {
  return draftScales[step_];
}

int FramePacer::samplesPerFrame() const {
  return static_cast<int>(std::clamp(spareSeconds / fullScaleSeconds_, 1.0, 4.0));
}

}  // namespace skerry
