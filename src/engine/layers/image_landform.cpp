#include "engine/layers/image_landform.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace skerry {
namespace {

constexpr int pixelProbesAcross = 64;
// A wave's squared rise, over the distance, is greatest at this share of its length.
constexpr double steepestLagShare = 0.37;

}  // namespace

Landform landformOfPixels(const ImagePixels& pixels) {
  const int width = pixels.width();
  const int height = pixels.height();
  const auto pixel = [&](std::int64_t i, std::int64_t j) -> std::optional<double> {
    if (i >= width || j >= height) return {};
    const float value = pixels.get(static_cast<int>(i), static_cast<int>(j));
    return pixelHasData(value) ? std::optional<double>(value) : std::nullopt;
  };
  std::vector<std::pair<std::int64_t, std::int64_t>> probes;
  std::vector<double> heights;
  for (std::int64_t k = 0; k < std::int64_t{pixelProbesAcross} * pixelProbesAcross; ++k) {
    const std::int64_t i = k % pixelProbesAcross * width / pixelProbesAcross;
    const std::int64_t j = k / pixelProbesAcross * height / pixelProbesAcross;
    if (const auto value = pixel(i, j)) {
      probes.emplace_back(i, j);
      heights.push_back(*value);
    }
  }
  if (heights.empty()) return {};

  // The forms that stand out most, as dominates() measures that.
  Landform form;
  double best = 0;
  for (int lag = 1; lag <= std::max(width, height) / 2; lag += 1 + lag / 5) {
    double squares = 0;
    int count = 0;
    for (std::size_t k = 0; k < probes.size(); ++k) {
      const auto [i, j] = probes[k];
      for (const auto other : {pixel(i + lag, j), pixel(i, j + lag)}) {
        if (!other) continue;
        squares += (*other - heights[k]) * (*other - heights[k]);
        ++count;
      }
    }
    const double prominence = squares / std::max(count, 1) / lag;
    if (prominence <= best) continue;
    best = prominence;
    form.featureMetres = lag / steepestLagShare;
  }

  std::sort(heights.begin(), heights.end());
  const std::size_t rare = heights.size() / 50;
  form.heights = {heights[rare], heights[heights.size() - 1 - rare]};
  return form;
}

}  // namespace skerry
