#include "ui/views/ground_surface.h"

#include "engine/core/exact_math.h"
#include "engine/core/position.h"
#include "engine/core/units.h"
#include "ui/kit/draw.h"

namespace skerry {

std::optional<Vec2> GroundSurface::roundedGroundAt(Vec2 screen) const {
  const std::optional<Vec2> place = toGround(screen);
  if (!place) return {};
  const std::optional<Vec2> beside = toGround(screen + Vec2{1, 0});
  // Across a skyline the next pixel is far off.
  const std::optional<Vec2> other = toGround(screen - Vec2{1, 0});
  const double pixel =
      std::min(beside ? length(*beside - *place) : 1e9, other ? length(*other - *place) : 1e9);
  const double precision = std::clamp(pixel, 0.01, 100.0);
  return clampedToWorld({roundedTo(place->x, precision), roundedTo(place->y, precision)});
}

void GroundSurface::drawCurve(const std::vector<Vec2>& metres, Ink ink, double thickness) const {
  std::optional<Vec2> last;
  for (std::size_t i = 0; i < metres.size(); ++i) {
    const std::optional<Vec2> next = toScreen(metres[i]);
    if (last && next && length(*next - *last) < 3 && i + 1 < metres.size()) continue;
    if (last && next) drawEdgedLine(*last, *next, box, ink, thickness);
    last = next;
  }
}

void GroundSurface::drawRing(Vec2 center, double radiusMetres, Ink ink, double thickness) const {
  constexpr int sides = 64;
  std::vector<Vec2> ring;
  for (int k = 0; k <= sides; ++k)
    ring.push_back(center + exact::direction(static_cast<double>(k) / sides) * radiusMetres);
  drawCurve(ring, ink, thickness);
}

}  // namespace skerry
