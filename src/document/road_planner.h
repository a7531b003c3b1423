#pragma once

#include "document/editor.h"

namespace skerry {

/// What it takes to build a drawn road or river.
struct Earthworks {
  std::string layerId;
  double lengthMetres = 0;
  double deepestCutMetres = 0;
  double highestFillMetres = 0;
  /// Of the ground at its last point over that at its first.
  double riseMetres = 0;
};

/// Measures and routes roads on the workers.
class RoadPlanner {
 public:
  explicit RoadPlanner(Editor& editor)
      : editor_(&editor), works_(editor.workers()), route_(editor.workers()) {}

  /// Of a road or river, perhaps as it was a moment ago. Null if there is nothing to say yet.
  const Earthworks* earthworks(const Layer& layer);

  /// Starts to find a way between two of a road's points, to replace those between them.
  void route(const Layer& road, std::size_t first, std::size_t last);
  bool isRouting() const { return request_.has_value(); }
  /// Call once a frame. A finished route is one undo step. It is dropped if the road has changed.
  void update();

 private:
  struct Request {
    std::string layerId;
    PathPoints points;
    std::size_t first = 0;
    std::size_t last = 0;
    std::function<PathPoints()> job;
  };

  Editor* editor_;
  Query<Earthworks> works_;
  Query<PathPoints> route_;
  std::optional<Request> request_;
  std::uint64_t requests_ = 0;
};

}  // namespace skerry
