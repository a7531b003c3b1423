#include "engine/core/drawing.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/position.h"

namespace skerry {
namespace {

constexpr std::size_t strokesInBundle = 256;

void checkStroke(const Stroke& stroke, std::size_t index) {
  const auto check = [&](const char* what, double value, double low, double high) {
    if (value >= low && value <= high) return;
    throw InputError(fmt::format("stroke {}: {} must be from {} to {}, not {}", index + 1, what,
                                 low, high, value));
  };
  check(R"("radius")", stroke.radius, 0.01, 1e6);
  check(R"("strength")", stroke.strength, 0, 1);
  check(R"("elevation")", stroke.elevation, -1e6, 1e6);
  check("the number of points", static_cast<double>(stroke.points.size()), 1, maxPathPoints);
  for (const Vec2 point : stroke.points) {
    for (const double metres : {point.x, point.y})
      check("a coordinate", metres, -worldLimitMetres, worldLimitMetres);
  }
}

// Of its style and of the segments that act inside a box; 0 if none does.
std::uint64_t hashOfPart(const Stroke& stroke, const Box& box) {
  const Box near = grown(box, stroke.radius);
  std::uint64_t hash = 0;
  Vec2 from = stroke.points[0];
  for (const Vec2 to : stroke.points) {
    if (overlaps(near, boxAround(from, to))) hash = hashOf(hash, from.x, from.y, to.x, to.y);
    from = to;
  }
  return hash == 0 ? 0
                   : hashOf(hash, static_cast<int>(stroke.mode), stroke.radius, stroke.strength,
                            stroke.elevation);
}

}  // namespace

struct Strokes::Bundle {
  struct Entry {
    std::shared_ptr<const Stroke> stroke;
    Box box;
    std::uint64_t hash = 0;
  };

  static Entry entryOf(Stroke stroke, std::size_t index) {
    checkStroke(stroke, index);
    Box box = boxAround(stroke.points[0], stroke.points[0]);
    for (const Vec2 point : stroke.points) box = joined(box, {point, point});
    const std::uint64_t hash = hashOfPart(stroke, box);
    box = grown(box, stroke.radius);
    return {std::make_shared<const Stroke>(std::move(stroke)), box, hash};
  }

  explicit Bundle(std::vector<Entry> all) : entries(std::move(all)) {
    std::vector<Box> boxes;
    boxes.reserve(entries.size());
    for (const auto& [stroke, box, own] : entries) {
      boxes.push_back(box);
      hash = hashOf(hash, own);
      points += stroke->points.size();
      smooths = smooths || stroke->mode == StrokeMode::Smooth;
      if (stroke->hasElevation()) elevation += std::abs(stroke->elevation);
    }
    tree = BoxTree(boxes);
  }

  std::vector<Entry> entries;
  BoxTree tree;
  std::uint64_t hash = 0;
  std::size_t points = 0;
  bool smooths = false;
  double elevation = 0;
};

Strokes::Strokes(std::vector<Stroke> strokes) {
  for (std::size_t first = 0; first < strokes.size(); first += strokesInBundle) {
    std::vector<Bundle::Entry> entries;
    for (std::size_t i = first; i < std::min(first + strokesInBundle, strokes.size()); ++i) {
      entries.push_back(Bundle::entryOf(std::move(strokes[i]), i));
    }
    bundles_.push_back(std::make_shared<const Bundle>(std::move(entries)));
  }
}

Strokes Strokes::with(Stroke next) const {
  return replacingTail(0, std::move(next));
}

Strokes Strokes::withLast(Stroke replacement) const {
  return replacingTail(std::min<std::size_t>(size(), 1), std::move(replacement));
}

Strokes Strokes::replacingTail(std::size_t dropped, Stroke next) const {
  const std::size_t index = size() - dropped;
  std::vector<Bundle::Entry> entries;
  if (index % strokesInBundle != 0) entries = bundles_.back()->entries;
  entries.resize(index % strokesInBundle);
  entries.push_back(Bundle::entryOf(std::move(next), index));
  Strokes result = *this;
  result.bundles_.resize(index / strokesInBundle);
  result.bundles_.push_back(std::make_shared<const Bundle>(std::move(entries)));
  return result;
}

std::size_t Strokes::size() const {
  return bundles_.empty()
             ? 0
             : (bundles_.size() - 1) * strokesInBundle + bundles_.back()->entries.size();
}

std::size_t Strokes::pointCount() const {
  std::size_t count = 0;
  for (const auto& bundle : bundles_) count += bundle->points;
  return count;
}

const Stroke& Strokes::operator[](std::size_t index) const {
  return *bundles_[index / strokesInBundle]->entries[index % strokesInBundle].stroke;
}

Box Strokes::bounds() const {
  Box box = bundles_.front()->tree.bounds();
  for (const auto& bundle : bundles_) box = joined(box, bundle->tree.bounds());
  return box;
}

double Strokes::totalElevation() const {
  double metres = 0;
  for (const auto& bundle : bundles_) metres += bundle->elevation;
  return metres;
}

std::vector<std::size_t> Strokes::within(const Box& box) const {
  std::vector<std::size_t> found;
  for (std::size_t k = 0; k < bundles_.size(); ++k) {
    for (const int index : bundles_[k]->tree.overlapping(box))
      found.push_back(k * strokesInBundle + index);
  }
  return found;
}

std::optional<std::size_t> Strokes::lastSmoothingWithin(const Box& box) const {
  for (std::size_t k = bundles_.size(); k-- > 0;) {
    if (!bundles_[k]->smooths) continue;
    const std::vector<int> indices = bundles_[k]->tree.overlapping(box);
    for (auto index = indices.rbegin(); index != indices.rend(); ++index) {
      if (bundles_[k]->entries[*index].stroke->mode == StrokeMode::Smooth)
        return k * strokesInBundle + *index;
    }
  }
  return {};
}

std::uint64_t Strokes::hashBefore(std::size_t index) const {
  Hash hash;
  for (std::size_t k = 0; k < index / strokesInBundle; ++k) hash.add(bundles_[k]->hash);
  for (std::size_t k = 0; k < index % strokesInBundle; ++k)
    hash.add(bundles_[index / strokesInBundle]->entries[k].hash);
  return hash.value();
}

std::uint64_t Strokes::hashWithin(const Box& box) const {
  std::uint64_t hash = 0;
  const auto add = [&](std::uint64_t part) { hash = part == 0 ? hash : hashOf(hash, part); };
  for (const auto& bundle : bundles_) {
    if (encloses(box, bundle->tree.bounds()) && bundle->entries.size() == strokesInBundle) {
      add(bundle->hash);
      continue;
    }
    for (const int index : bundle->tree.overlapping(box)) {
      const Bundle::Entry& entry = bundle->entries[index];
      add(encloses(box, entry.box) ? entry.hash : hashOfPart(*entry.stroke, box));
    }
  }
  return hash;
}

bool Strokes::operator==(const Strokes& other) const {
  return std::ranges::equal(bundles_, other.bundles_, [](const auto& one, const auto& two) {
    return one->hash == two->hash;
  });
}

}  // namespace skerry
