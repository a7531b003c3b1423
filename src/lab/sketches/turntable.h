#pragma once

#include "engine/geometry/vec_n.h"
#include "lab/scene/plot.h"

namespace skerry {

/// Balls and sticks in 3D, with z up, seen from a little above and drawn from the back to the
/// front.
class Turntable {
 public:
  /// A ball of `radius` about the origin fills the box.
  Turntable(const Box& box, double radius, double turns);

  void ball(const VecN& center, double radius, Paint paint);
  void stick(const VecN& from, const VecN& to, Paint paint, double width = 1);
  /// The twelve edges of the cell that three vectors span from a corner.
  void cell(const VecN& corner, std::span<const VecN> edges, Paint paint, double width = 1);
  void drawOn(Scene& scene);

 private:
  /// Right, up, and toward the viewer from −1 to 1.
  VecN seen(const VecN& point) const;
  Paint dimmed(Paint paint, double nearness) const;

  Viewport view_;
  std::vector<VecN> axes_;
  std::vector<std::pair<double, Mark>> marks_;
};

}  // namespace skerry
