#include "map/map_camera.h"

#include <algorithm>

#include "engine/core/position.h"

namespace skerry {

Box MapCamera::visible() const {
  const Vec2 half = sizePixels_ * (metresPerPixel_ / 2);
  return {center_ - half, center_ + half};
}

Vec2 MapCamera::toWorld(Vec2 pixel) const {
  const Vec2 offset = (pixel - sizePixels_ / 2) * metresPerPixel_;
  return {center_.x + offset.x, center_.y - offset.y};
}

Vec2 MapCamera::toPixel(Vec2 metres) const {
  const Vec2 offset = (metres - center_) / metresPerPixel_;
  return sizePixels_ / 2 + Vec2{offset.x, -offset.y};
}

void MapCamera::resize(Vec2 sizePixels) {
  sizePixels_ = {std::max(1.0, std::floor(sizePixels.x)), std::max(1.0, std::floor(sizePixels.y))};
}

void MapCamera::moveTo(Vec2 center) {
  center_ = clampedToWorld(center);
}

void MapCamera::setMetresPerPixel(double metresPerPixel) {
  metresPerPixel_ = std::clamp(metresPerPixel, leastMetresPerPixel, mostMetresPerPixel);
}

void MapCamera::frame(Vec2 center, double extentMetres) {
  moveTo(center);
  setMetresPerPixel(extentMetres / std::min(sizePixels_.x, sizePixels_.y));
}

void MapCamera::drag(Vec2 pixels) {
  moveTo(center_ + Vec2{-pixels.x, pixels.y} * metresPerPixel_);
}

void MapCamera::zoomAbout(Vec2 pixel, double factor) {
  const Vec2 anchor = toWorld(pixel);
  setMetresPerPixel(metresPerPixel_ / factor);
  moveTo(center_ + (anchor - toWorld(pixel)));
}

void MapCamera::walk(Vec2 direction, double pixelsPerSecond, double seconds) {
  if (direction == Vec2{}) return;
  const double metres = pixelsPerSecond * seconds * metresPerPixel_;
  moveTo(center_ + direction * (metres / length(direction)));
}

}  // namespace skerry
