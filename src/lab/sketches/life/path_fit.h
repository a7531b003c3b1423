#pragma once

// K.jpg's aim prediction: a polynomial through a target's past, and the shot that meets its future.

#include <array>
#include <optional>

#include "engine/core/vec2.h"

namespace skerry {

/// Weighted least squares over every sighting so far, in constant time and space for each.
class PathFit {
 public:
  static constexpr int mostDegree = 4;

  /// A sighting's weight halves every `halfLifeSeconds`.
  PathFit(int degree, double halfLifeSeconds)
      : degree_(degree), halfLifeSeconds_(halfLifeSeconds) {}

  /// A sighting `elapsedSeconds`, which is above 0, after the last.
  void add(Vec2 place, double elapsedSeconds);

  /// Where the target will be this long after the last sighting. Until there are enough sightings,
  /// the degree is lower.
  Vec2 at(double seconds) const;

  /// The first time, up to `mostSeconds`, at which a shot fired now at this speed can meet it.
  std::optional<double> intercept(Vec2 gun, double speed, double mostSeconds) const;

 private:
  void solve();

  int degree_;
  double halfLifeSeconds_;
  int sightings_ = 0;
  /// Σ w·t^k and Σ w·t^k·place, with t counted from the last sighting.
  std::array<double, 2 * mostDegree + 1> moments_{};
  std::array<Vec2, mostDegree + 1> placeMoments_{};
  std::array<Vec2, mostDegree + 1> coefficients_{};
};

}  // namespace skerry
