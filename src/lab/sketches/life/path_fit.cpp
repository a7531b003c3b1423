#include "lab/sketches/life/path_fit.h"

#include <algorithm>

#include "engine/core/exact_math.h"

namespace skerry {
namespace {

// Turns the sums of w·t^k into those of decay·w·(t − shift)^k. Pascal's triangle does the
// binomials.
template <typename Moments>
void ageMoments(Moments& moments, double shift, double decay) {
  for (std::size_t pass = 1; pass < moments.size(); ++pass) {
    for (std::size_t k = moments.size() - 1; k >= pass; --k)
      moments[k] = moments[k] - moments[k - 1] * shift;
  }
  for (auto& moment : moments) moment = moment * decay;
}

}  // namespace

void PathFit::add(Vec2 place, double elapsedSeconds) {
  const double decay = exact::exp2(-elapsedSeconds / halfLifeSeconds_);
  ageMoments(moments_, elapsedSeconds, decay);
  ageMoments(placeMoments_, elapsedSeconds, decay);
  moments_[0] += 1;
  placeMoments_[0] = placeMoments_[0] + place;
  ++sightings_;
  solve();
}

// The normal equations are positive definite, so elimination needs no pivoting.
void PathFit::solve() {
  const int count = std::min(degree_ + 1, sightings_);
  std::array<std::array<double, mostDegree + 1>, mostDegree + 1> rows{};
  std::array<Vec2, mostDegree + 1> sides = placeMoments_;
  for (int i = 0; i < count; ++i) std::copy_n(moments_.begin() + i, count, rows[i].begin());
  for (int pivot = 0; pivot < count; ++pivot) {
    for (int i = 0; i < count; ++i) {
      if (i == pivot) continue;
      const double factor = rows[i][pivot] / rows[pivot][pivot];
      for (int k = 0; k < count; ++k) rows[i][k] -= factor * rows[pivot][k];
      sides[i] = sides[i] - sides[pivot] * factor;
    }
  }
  for (int i = 0; i < count; ++i) coefficients_[i] = sides[i] / rows[i][i];
}

Vec2 PathFit::at(double seconds) const {
  Vec2 place;
  for (int k = degree_; k >= 0; --k) place = place * seconds + coefficients_[k];
  return place;
}

std::optional<double> PathFit::intercept(Vec2 gun, double speed, double mostSeconds) const {
  constexpr int scanSteps = 256;
  const auto reaches = [&](double seconds) { return speed * seconds >= length(at(seconds) - gun); };
  for (int step = 1; step <= scanSteps; ++step) {
    double late = mostSeconds * step / scanSteps;
    if (!reaches(late)) continue;
    double early = mostSeconds * (step - 1) / scanSteps;
    for (int halving = 0; halving < 48; ++halving) {
      const double middle = (early + late) / 2;
      (reaches(middle) ? late : early) = middle;
    }
    return late;
  }
  return {};
}

}  // namespace skerry
