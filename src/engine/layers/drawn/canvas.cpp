#include "engine/layers/drawn/canvas.h"

namespace skerry {

Canvas::Canvas(const Samples& samples)
    : count_(samples.count()), bounds_(samples.bounds()), columns_(sorted(samples.x)) {
  if (samples.isGrid) {
    rows_ = sorted(samples.y);
    return;
  }
  for (const Coordinate y : samples.y) pointRows_.push_back(toMetres(y));
}

std::vector<Canvas::Line> Canvas::sorted(std::span<const Coordinate> coordinates) {
  std::vector<Line> lines(coordinates.size());
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i] = {toMetres(coordinates[i]), i};
  std::ranges::sort(lines, {}, &Line::metres);
  return lines;
}

// Spare lanes read past the end of each plane.
SampleMarks::SampleMarks(const Samples& samples, std::size_t planeCount)
    : width_(samples.width()),
      planeSize_(samples.count() + maxLanes),
      words_(std::make_shared<Words>(planeCount * planeSize_)) {}

Pass SampleMarks::pass(DrawnArgs args) const {
  args.planeCount = static_cast<std::uint32_t>(words_->size() / planeSize_);
  args.planeSize = static_cast<std::uint32_t>(planeSize_);
  args.width = static_cast<std::uint32_t>(width_);
  return {packArgs(args), words_};
}

}  // namespace skerry
