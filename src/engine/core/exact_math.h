#pragma once

// Transcendental functions from + − × ÷ alone. Those of the C library differ between platforms in
// their last bits, which would change a bake. Errors are below 1e-12.

#include "engine/core/vec2.h"

namespace skerry::exact {

/// sin(2π · turns).
double sinTurns(double turns);

/// The unit vector this many turns anticlockwise from east.
Vec2 direction(double turns);

double exp2(double exponent);

/// For a base of at least 0 and an exponent above 0, or any exponent if the base is above 0.
double pow(double base, double exponent);

/// Unlike std::lerp, this is one formula in every library.
inline double mix(double from, double to, double share) {
  return from + (to - from) * share;
}

/// 0 up to `low`, 1 from `high`, and a cubic between.
double smoothStep(double low, double high, double value);

}  // namespace skerry::exact
