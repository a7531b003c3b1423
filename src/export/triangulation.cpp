// Greedy insertion: add the worst-fitting sample to a Delaunay triangulation until all fit.
// Garland and Heckbert, "Fast Polygonal Approximation of Terrains and Height Fields", 1995.

#include "export/triangulation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <queue>

namespace skerry {
namespace {

constexpr int noEdge = -1;

// A column and a row.
struct GridPoint {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

// Positive if a, b, c run anticlockwise from above. Rows count southwards.
std::int64_t doubleArea(GridPoint a, GridPoint b, GridPoint c) {
  return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

bool inCircumcircle(GridPoint a, GridPoint b, GridPoint c, GridPoint p) {
  const auto lift = [&](GridPoint q) {
    return (q.x - p.x) * (q.x - p.x) + (q.y - p.y) * (q.y - p.y);
  };
  return lift(a) * doubleArea(p, b, c) + lift(b) * doubleArea(p, c, a) +
             lift(c) * doubleArea(p, a, b) >
         0;
}

// Narrows [first, last] to the columns of the row that lie on the edge or on its inner side.
void clipRow(GridPoint from, GridPoint to, std::int64_t row, std::int64_t& first,
             std::int64_t& last) {
  const std::int64_t atColumnZero = doubleArea(from, to, {0, row});
  const std::int64_t perColumn = to.y - from.y;
  if (perColumn > 0) first = std::max(first, (perColumn - 1 - atColumnZero) / perColumn);
  if (perColumn < 0) last = std::min(last, atColumnZero / -perColumn);
}

// Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, each starting at the corner of that number.
class GreedyMesher {
 public:
  GreedyMesher(const HeightGrid& grid, double tolerance)
      : grid_(grid), tolerance_(tolerance), owed_(grid.metres.size()) {
    const auto width = static_cast<std::uint32_t>(grid.width);
    const auto southEast = static_cast<std::uint32_t>(grid.metres.size() - 1);
    const std::uint32_t northEast = width - 1;
    const std::uint32_t southWest = southEast - northEast;
    simplifyBorder(0, northEast, 1);
    simplifyBorder(southWest, southEast, 1);
    simplifyBorder(0, southWest, width);
    simplifyBorder(northEast, southEast, width);

    mesh_.samples = {0, northEast, southWest, southEast};
    setTriangle(addTriangle(), {0, 2, 1}, {noEdge, noEdge, noEdge});
    setTriangle(addTriangle(), {1, 2, 3}, {1, noEdge, noEdge});
  }

  Triangulation run(const std::function<void()>& poll) && {
    for (;;) {
      std::sort(changed_.begin(), changed_.end());
      changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
      for (const int triangle : changed_) queue_.push(worstSample(triangle));
      changed_.clear();
      while (queue_.top().version != versions_[queue_.top().triangle]) queue_.pop();
      const Candidate worst = queue_.top();
      if (worst.error <= tolerance_) {
        mesh_.largestError = std::max(mesh_.largestError, worst.error);
        return std::move(mesh_);
      }
      if (mesh_.samples.size() % 64 == 0) poll();
      insert(worst.triangle, worst.sample);
    }
  }

 private:
  struct Candidate {
    double error = 0;
    int triangle = 0;
    std::uint32_t version = 0;
    std::uint32_t sample = 0;

    bool operator<(const Candidate& other) const {
      return error != other.error ? error < other.error : triangle < other.triangle;
    }
  };

  // Douglas and Peucker's subdivision, which marks the samples that must become vertices.
  void simplifyBorder(std::uint32_t from, std::uint32_t to, std::uint32_t stride) {
    const double rise = static_cast<double>(grid_.metres[to]) - grid_.metres[from];
    Candidate worst;
    for (std::uint32_t sample = from + stride; sample < to; sample += stride) {
      const double line = grid_.metres[from] + rise * (sample - from) / (to - from);
      const double error = std::abs(grid_.metres[sample] - line);
      if (error > worst.error) worst = {.error = error, .sample = sample};
    }
    if (worst.error <= tolerance_) {
      mesh_.largestError = std::max(mesh_.largestError, worst.error);
      return;
    }
    owed_[worst.sample] = true;
    simplifyBorder(from, worst.sample, stride);
    simplifyBorder(worst.sample, to, stride);
  }

  GridPoint pointOf(std::uint32_t vertex) const {
    return {mesh_.samples[vertex] % grid_.width, mesh_.samples[vertex] / grid_.width};
  }
  std::uint32_t corner(int triangle, int k) const { return mesh_.corners[3 * triangle + k % 3]; }
  int twin(int triangle, int k) const { return twins_[3 * triangle + k % 3]; }

  Candidate worstSample(int triangle) const {
    const GridPoint a = pointOf(corner(triangle, 0));
    const GridPoint b = pointOf(corner(triangle, 1));
    const GridPoint c = pointOf(corner(triangle, 2));
    const auto weighted = [&](int k, std::int64_t weight) {
      return grid_.metres[mesh_.samples[corner(triangle, k)]] * static_cast<double>(weight);
    };
    const auto area = static_cast<double>(doubleArea(a, b, c));
    const double barelyTooFar = std::nextafter(tolerance_, HUGE_VAL);

    Candidate worst = {.triangle = triangle, .version = versions_[triangle]};
    for (std::int64_t y = std::min({a.y, b.y, c.y}); y <= std::max({a.y, b.y, c.y}); ++y) {
      std::int64_t first = std::min({a.x, b.x, c.x});
      std::int64_t last = std::max({a.x, b.x, c.x});
      clipRow(a, b, y, first, last);
      clipRow(b, c, y, first, last);
      clipRow(c, a, y, first, last);
      for (std::int64_t x = first; x <= last; ++x) {
        const GridPoint p = {x, y};
        const auto sample = static_cast<std::uint32_t>(y * grid_.width + x);
        const double surface = weighted(0, doubleArea(p, b, c)) + weighted(1, doubleArea(p, c, a)) +
                               weighted(2, doubleArea(p, a, b));
        double error = std::abs(surface / area - grid_.metres[sample]);
        if (x == 0 || y == 0 || x == grid_.width - 1 || y == grid_.height - 1) {
          error = owed_[sample] ? std::max(error, barelyTooFar) : 0;
        }
        if (error > worst.error) worst = {error, triangle, worst.version, sample};
      }
    }
    return worst;
  }

  int addTriangle() {
    mesh_.corners.resize(mesh_.corners.size() + 3);
    twins_.resize(twins_.size() + 3);
    versions_.push_back(0);
    return static_cast<int>(versions_.size()) - 1;
  }

  void join(int edge, int other) {
    twins_[edge] = other;
    if (other != noEdge) twins_[other] = edge;
  }

  void setTriangle(int triangle, std::array<std::uint32_t, 3> corners, std::array<int, 3> twins) {
    for (int k = 0; k < 3; ++k) {
      mesh_.corners[3 * triangle + k] = corners[k];
      join(3 * triangle + k, twins[k]);
    }
    ++versions_[triangle];
    changed_.push_back(triangle);
  }

  // Splits the triangle into a fan. A sample on an edge makes one blade flat: on the border that is
  // left out, and elsewhere the first flip removes it.
  void insert(int triangle, std::uint32_t sample) {
    const auto apex = static_cast<std::uint32_t>(mesh_.samples.size());
    mesh_.samples.push_back(sample);
    owed_[sample] = false;

    const std::array corners = {corner(triangle, 0), corner(triangle, 1), corner(triangle, 2)};
    const std::array twins = {twin(triangle, 0), twin(triangle, 1), twin(triangle, 2)};
    std::array<int, 3> blades = {-1, -1, -1};
    std::vector<int> unchecked;
    for (int k = 0; k < 3; ++k) {
      const std::uint32_t from = corners[k];
      const std::uint32_t to = corners[(k + 1) % 3];
      if (twins[k] == noEdge && doubleArea(pointOf(from), pointOf(to), pointOf(apex)) == 0)
        continue;
      blades[k] = unchecked.empty() ? triangle : addTriangle();
      setTriangle(blades[k], {from, to, apex}, {twins[k], noEdge, noEdge});
      unchecked.push_back(blades[k]);
    }
    for (int k = 0; k < 3; ++k) {
      const int following = blades[(k + 1) % 3];
      if (blades[k] >= 0 && following >= 0) join(3 * blades[k] + 1, 3 * following + 2);
    }
    restoreDelaunay(std::move(unchecked));
  }

  // Lawson's flips. Each listed triangle has the new vertex as its last corner.
  void restoreDelaunay(std::vector<int> unchecked) {
    while (!unchecked.empty()) {
      const int near = unchecked.back();
      unchecked.pop_back();
      const int shared = twin(near, 0);
      if (shared == noEdge) continue;
      const int far = shared / 3;
      const std::uint32_t from = corner(near, 0);
      const std::uint32_t to = corner(near, 1);
      const std::uint32_t apex = corner(near, 2);
      const std::uint32_t opposite = corner(far, shared + 2);
      if (!inCircumcircle(pointOf(to), pointOf(from), pointOf(opposite), pointOf(apex))) continue;

      const std::array farTwins = {twin(far, shared + 2), twin(near, 1), 3 * near + 1};
      setTriangle(near, {from, opposite, apex}, {twin(far, shared + 1), noEdge, twin(near, 2)});
      setTriangle(far, {opposite, to, apex}, farTwins);
      unchecked.insert(unchecked.end(), {near, far});
    }
  }

  const HeightGrid& grid_;
  double tolerance_;
  /// Border samples that are still to become vertices.
  std::vector<bool> owed_;
  Triangulation mesh_;
  std::vector<int> twins_;
  /// A candidate in the queue is stale once its triangle's version has moved on.
  std::vector<std::uint32_t> versions_;
  std::vector<int> changed_;
  std::priority_queue<Candidate> queue_;
};

}  // namespace

Triangulation triangulateFully(const HeightGrid& grid) {
  Triangulation mesh;
  mesh.samples.resize(grid.metres.size());
  std::iota(mesh.samples.begin(), mesh.samples.end(), 0U);
  mesh.corners.reserve(6 * grid.metres.size());
  const auto width = static_cast<std::uint32_t>(grid.width);
  for (std::uint32_t north = 0; north + width < grid.metres.size(); ++north) {
    if (north % width == width - 1) continue;
    const std::uint32_t south = north + width;
    mesh.corners.insert(mesh.corners.end(), {north, south, north + 1, north + 1, south, south + 1});
  }
  return mesh;
}

Triangulation triangulateWithin(const HeightGrid& grid, double maxErrorMetres,
                                const std::function<void()>& poll) {
  return GreedyMesher(grid, maxErrorMetres).run(poll);
}

}  // namespace skerry
