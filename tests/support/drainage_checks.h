#pragma once

// How well sampled ground drains, measured as one would a real elevation model.

#include <numbers>
#include <queue>

#include "support/sampling.h"

namespace skerry {

/// Water ends at the raster's edge, and wherever the plan has water.
class SampledDrainage {
 public:
  SampledDrainage(const Raster& raster, const Plan& plan)
      : width_(raster.width()),
        stepMetres_(raster.step()),
        ground_(valuesOn(raster, plan.program("height"))),
        water_(valuesOn(raster, plan.program("water_level"))),
        spills_(ground_),
        receivers_(ground_.size(), -1) {
    flood();
  }

  const std::vector<float>& ground() const { return ground_; }

  /// The share of dry land that lies more than a metre below its spill point.
  double pitShare() const {
    double pits = 0;
    for (const int cell : order_) pits += spills_[cell] > ground_[cell] + 1 ? 1 : 0;
    return pits / static_cast<double>(order_.size());
  }

  /// θ in slope ∝ area^−θ, fitted to the mean slopes of streams that drain 0.1 to 10 km².
  double concavity() const {
    std::vector<double> areas(ground_.size(), stepMetres_ * stepMetres_ / 1e6);
    for (std::size_t k = order_.size(); k-- > 0;) areas[receivers_[order_[k]]] += areas[order_[k]];
    constexpr int classes = 8;
    std::array<std::vector<double>, classes> slopes;
    for (const int cell : order_) {
      const double place = (std::log10(areas[cell]) + 1) * classes / 2;
      if (place < 0 || place >= classes) continue;
      int end = cell;
      double run = 0;
      for (int k = 0; k < 4 && receivers_[end] != end; ++k, end = receivers_[end]) {
        run += stepLength(end, receivers_[end]) * stepMetres_;
      }
      slopes[static_cast<int>(place)].push_back((spills_[cell] - spills_[end]) / run);
    }
    double sum = 0;
    double squares = 0;
    for (int k = 0; k < classes; ++k) {
      const double mean =
          std::reduce(slopes[k].begin(), slopes[k].end()) / static_cast<double>(slopes[k].size());
      const double logArea = (k - (classes - 1) / 2.0) * 2 / classes;
      sum += logArea * std::log10(mean);
      squares += logArea * logArea;
    }
    return -sum / squares;
  }

  /// The mean cosine of so many times the direction of the slope. With 4 it is 1 if all slopes face
  /// along the axes, and −1 if they face along the diagonals.
  double lean(int times) const {
    double sum = 0;
    for (const int cell : order_) {
      const double east = ground_[cell + 1] - ground_[cell - 1];
      const double north = ground_[cell + width_] - ground_[cell - width_];
      sum += std::cos(times * std::atan2(north, east));
    }
    return sum / static_cast<double>(order_.size());
  }

 private:
  double stepLength(int from, int to) const {
    return std::abs(from - to) == 1 || std::abs(from - to) == width_ ? 1 : std::numbers::sqrt2;
  }

  void flood() {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> shore;
    const int size = static_cast<int>(ground_.size());
    for (int cell = 0; cell < size; ++cell) {
      const bool isEdge = cell < width_ || cell >= size - width_ || (cell + 1) % width_ < 2;
      if (!isEdge && water_[cell] <= ground_[cell]) continue;
      receivers_[cell] = cell;
      spills_[cell] = std::max(ground_[cell], water_[cell]);
      shore.emplace(spills_[cell], cell);
    }
    const int w = width_;
    while (!shore.empty()) {
      const int cell = shore.top().second;
      shore.pop();
      for (const int step : {1, w, -1, -w, w + 1, w - 1, 1 - w, -1 - w}) {
        const int next = cell + step;
        if (next < 0 || next >= size || receivers_[next] >= 0) continue;
        receivers_[next] = cell;
        spills_[next] = std::max(ground_[next], spills_[cell]);
        order_.push_back(next);
        shore.emplace(ground_[next], next);
      }
    }
  }

  int width_;
  double stepMetres_;
  std::vector<float> ground_;
  std::vector<float> water_;
  std::vector<float> spills_;
  std::vector<int> receivers_;
  /// The dry cells, each after its receiver.
  std::vector<int> order_;
};

/// For each summit of `before` that is the highest within `radius` samples, how much higher the
/// highest of `after` is there, as a share of the relief of `before`.
inline std::vector<double> summitChanges(const std::vector<float>& before,
                                         const std::vector<float>& after, int width, int radius) {
  const auto [low, high] = std::ranges::minmax(before);
  const auto highestAround = [&](const std::vector<float>& ground, int i, int j, int cells) {
    float highest = -HUGE_VALF;
    for (int row = j - cells; row <= j + cells; ++row) {
      highest = std::max(highest, std::ranges::max(std::span(ground).subspan(
                                      row * width + i - cells, 2 * cells + 1)));
    }
    return highest;
  };
  std::vector<double> changes;
  for (int j = radius; j + radius < std::ssize(before) / width; ++j) {
    for (int i = radius; i + radius < width; ++i) {
      const float summit = before[j * width + i];
      if (summit <= 0 || summit < highestAround(before, i, j, 1) ||
          summit < highestAround(before, i, j, radius))
        continue;
      changes.push_back((highestAround(after, i, j, radius) - summit) /
                        (high - std::max(low, 0.0F)));
    }
  }
  return changes;
}

}  // namespace skerry
