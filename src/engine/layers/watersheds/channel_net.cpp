#include "engine/layers/watersheds/channel_net.h"

#include <algorithm>

namespace skerry {
namespace {

ChannelPoint pointBetween(const ChannelPoint& from, const ChannelPoint& to, double share) {
  return {from.place + (to.place - from.place) * share,
          from.height + (to.height - from.height) * static_cast<float>(share), from.flow};
}

}  // namespace

ChannelNet::ChannelNet(int width, int height)
    : width_(width),
      height_(height),
      firstListings_(static_cast<std::size_t>(width) * height, -1) {}

template <typename Visit>
void ChannelNet::forEachBucket(Vec2 from, Vec2 to, Visit visit) const {
  const auto column = [&](double x) { return std::clamp(static_cast<int>(x), 0, width_ - 1); };
  const auto row = [&](double y) { return std::clamp(static_cast<int>(y), 0, height_ - 1); };
  for (int j = row(std::min(from.y, to.y)); j <= row(std::max(from.y, to.y)); ++j) {
    for (int i = column(std::min(from.x, to.x)); i <= column(std::max(from.x, to.x)); ++i) {
      visit(j * width_ + i);
    }
  }
}

int ChannelNet::append(const ChannelPoint& point) {
  points_.push_back(point);
  isDropped_.push_back(false);
  return static_cast<int>(points_.size()) - 1;
}

void ChannelNet::link(int from, int to) {
  points_[from].downstream = to;
  forEachBucket(points_[from].place, points_[to].place, [&](int bucket) {
    listings_.push_back({from, firstListings_[bucket]});
    firstListings_[bucket] = static_cast<int>(listings_.size()) - 1;
  });
}

// Segments that share a point with the new one, at `from` or at `end`, do not count.
ChannelNet::Crossing ChannelNet::firstCrossing(int from, Vec2 to, int end) const {
  const Vec2 start = points_[from].place;
  Crossing first;
  forEachBucket(start, to, [&](int bucket) {
    for (int entry = firstListings_[bucket]; entry >= 0; entry = listings_[entry].next) {
      const int upper = listings_[entry].point;
      const int lower = points_[upper].downstream;
      if (isDropped_[upper] || lower < 0 || lower == from || upper == end || lower == end) continue;
      const Vec2 run = points_[lower].place - points_[upper].place;
      const double turn = cross(to - start, run);
      if (turn == 0) continue;
      const double alongNew = cross(points_[upper].place - start, run) / turn;
      const double alongOld = cross(points_[upper].place - start, to - start) / turn;
      const bool meets = alongNew >= 0 && alongNew <= 1 && alongOld >= 0 && alongOld <= 1;
      if (meets && alongNew < first.alongNew) first = {upper, alongNew, alongOld};
    }
  });
  return first;
}

int ChannelNet::nearestRiver(const ChannelPoint& mouth) const {
  int nearest = -1;
  double least = 1e30;
  for (int cells = 1; least > cells / 2.0 && cells < 2 * std::max(width_, height_); cells *= 2) {
    const Box near = squareAbout(mouth.place, 2 * cells);
    forEachBucket(near.low, near.high, [&](int bucket) {
      for (int entry = firstListings_[bucket]; entry >= 0; entry = listings_[entry].next) {
        if (isDropped_[listings_[entry].point]) continue;
        const int point = points_[listings_[entry].point].downstream;
        const double distance = length(points_[point].place - mouth.place);
        if (distance >= least || points_[point].flow < mouth.flow) continue;
        least = distance;
        nearest = point;
      }
    });
  }
  return nearest;
}

void ChannelNet::add(std::vector<ChannelPoint> river, bool isTributary) {
  const int end = isTributary ? nearestRiver(river.back()) : -1;
  if (end >= 0) {
    river.pop_back();
    const ChannelPoint last = river.back();
    const int steps = static_cast<int>(3 * length(points_[end].place - last.place)) + 1;
    for (int k = 1; k <= steps; ++k)
      river.push_back(pointBetween(last, points_[end], 1.0 * k / steps));
  }

  const int source = append(river.front());
  int at = source;
  for (std::size_t k = 1; k < river.size();) {
    const int goal = k + 1 == river.size() ? end : -1;
    const Crossing crossing = firstCrossing(at, river[k].place, goal);
    if (crossing.point < 0) {
      const int next = goal >= 0 ? goal : append(river[k]);
      link(at, next);
      at = next;
      ++k;
      continue;
    }
    const int lower = points_[crossing.point].downstream;
    const int junction =
        append(pointBetween(points_[crossing.point], points_[lower], crossing.alongOld));
    points_[crossing.point].downstream = junction;
    if (crossing.point < source) {
      link(junction, lower);
      return link(at, junction);
    }
    for (int point = lower; point >= 0; point = points_[point].downstream) isDropped_[point] = true;
    at = junction;
  }
}

std::vector<ChannelPoint> ChannelNet::points() const {
  std::vector<ChannelPoint> sorted;
  std::vector<int> numbers(points_.size(), -1);
  std::vector<int> way;
  for (int first = 0; first < std::ssize(points_); ++first) {
    if (isDropped_[first]) continue;
    for (int point = first; point >= 0 && numbers[point] < 0; point = points_[point].downstream)
      way.push_back(point);
    for (; !way.empty(); way.pop_back()) {
      numbers[way.back()] = static_cast<int>(sorted.size());
      ChannelPoint& point = sorted.emplace_back(points_[way.back()]);
      if (point.downstream >= 0) point.downstream = numbers[point.downstream];
    }
  }
  return sorted;
}

}  // namespace skerry
