// Dequantising by constrained smoothing: blur, then put each pixel back within the interval that
// rounds to its level. A pixel thereby remembers its own level, so no copy of the image is needed.

#include <algorithm>
#include <optional>

#include "engine/core/work.h"
#include "engine/layers/image_pixels.h"

namespace skerry {
namespace {

// In pixels. Wide blurs level the wide treads, and narrow ones mend where those met the bounds.
constexpr int stepBlurReaches[] = {32, 16, 8, 4, 4, 2, 2, 1, 1, 1};

struct PixelLevels {
  double lowest = 0;
  double step = 0;

  float keptNear(float value, double wanted) const {
    const double level = lowest + step * std::floor((value - lowest) / step + 0.5);
    return static_cast<float>(std::clamp(wanted, level - 0.49 * step, level + 0.49 * step));
  }
};

// Empty if the pixels are all alike, or their levels are too fine for a float to lie between.
std::optional<PixelLevels> levelsOf(const ImagePixels& pixels) {
  const Range range = pixels.census().range;
  double least = range.high - range.low;
  const auto compare = [&](float a, float b) {
    if (a != b && pixelHasData(a) && pixelHasData(b))
      least = std::min(least, std::abs(double{a} - b));
  };
  for (int j = 0; j < pixels.height(); ++j) {
    for (int i = 0; i < pixels.width(); ++i) {
      compare(pixels.get(i, j), pixels.get(std::max(i - 1, 0), j));
      compare(pixels.get(i, j), pixels.get(i, std::max(j - 1, 0)));
    }
  }
  constexpr double finestShare = 1e-5;
  if (least <= finestShare * std::max(std::abs(range.low), std::abs(range.high))) return {};
  // The whole range gives the step more exactly than two rounded neighbours do.
  const double span = range.high - range.low;
  return PixelLevels{range.low, span / std::floor(span / least + 0.5)};
}

// Weights of 1, 2 and 1, at this many columns and rows to either side. A pixel that lacks either
// neighbour is left alone, which keeps a plane a plane up to its edge.
void blurWithinLevels(ImagePixels& pixels, const PixelLevels& levels, int across, int down) {
  const int width = pixels.width();
  // The rows that have been blurred and are still needed, as they were.
  std::vector<std::vector<float>> earlier(down + 1, std::vector<float>(width));
  for (int j = 0; j + down < pixels.height(); ++j) {
    checkpoint();
    std::vector<float>& row = earlier[j % (down + 1)];
    for (int i = 0; i < width; ++i) row[i] = pixels.get(i, j);
    if (j < down) continue;
    const std::vector<float>& above = earlier[(j - down) % (down + 1)];
    for (int i = across; i + across < width; ++i) {
      const float before = above[i - across];
      const float after = pixels.get(i + across, j + down);
      if (!pixelHasData(before) || !pixelHasData(row[i]) || !pixelHasData(after)) continue;
      const double blurred = (double{before} + after) / 4 + double{row[i]} / 2;
      // Rounding makes no larger a bump than this, and only gentle slopes have wide treads.
      const bool isStair = std::abs(blurred - row[i]) <= 0.51 * levels.step &&
                           (across + down <= 2 || std::abs(after - before) <= 1.5 * levels.step);
      if (isStair) pixels.set(i, j, levels.keptNear(row[i], blurred));
    }
  }
}

}  // namespace

void smoothPixelSteps(ImagePixels& pixels) {
  const std::optional<PixelLevels> levels = levelsOf(pixels);
  if (!levels) return;
  for (const int reach : stepBlurReaches) {
    blurWithinLevels(pixels, *levels, reach, 0);
    blurWithinLevels(pixels, *levels, 0, reach);
  }
}

}  // namespace skerry
