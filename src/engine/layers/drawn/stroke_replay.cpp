#include "engine/layers/drawn/stroke_replay.h"

#include <map>
#include <set>
#include <utility>

#include "engine/core/exact_math.h"
#include "engine/core/work.h"
#include "engine/layers/drawn/canvas.h"
#include "engine/layers/drawn/smoothing_patch.h"

namespace skerry {
namespace {

// A view keeps the effect of all but the latest strokes, if at least so many lie under its samples.
constexpr std::size_t fewestStrokesKept = 24;
constexpr std::size_t keptStrokeRun = 64;

// A stroke, or one of its copies in a world that repeats.
struct PlacedStroke {
  std::size_t index = 0;
  Vec2 offset;
};

std::vector<PlacedStroke> strokesOver(const BrushWork& work, const Box& box) {
  std::vector<PlacedStroke> placed;
  const auto add = [&](Vec2 offset) {
    for (const std::size_t index : work.strokes.within(moved(box, offset * -1)))
      placed.push_back({index, offset});
  };
  if (work.period == 0) {
    add({});
    return placed;
  }
  const double period = toMetres(work.period);
  const Vec2 low = (box.low - work.strokes.bounds().high) / period;
  const Vec2 high = (box.high - work.strokes.bounds().low) / period;
  for (auto row = std::llround(std::ceil(low.y)); row <= std::llround(std::floor(high.y)); ++row) {
    for (auto column = std::llround(std::ceil(low.x)); column <= std::llround(std::floor(high.x));
         ++column) {
      add(Vec2{static_cast<double>(column), static_cast<double>(row)} * period);
    }
  }
  std::ranges::stable_sort(placed, {}, &PlacedStroke::index);
  return placed;
}

// Raising and lowering make round hills. The rest have a core at full strength.
double strokeWeight(const Stroke& stroke, bool selects, double squaredShare) {
  if (!selects && stroke.mode <= StrokeMode::Lower)
    return stroke.strength * (1 - squaredShare) * (1 - squaredShare);
  return stroke.strength * (1 - exact::smoothStep(0.5, 1, std::sqrt(squaredShare)));
}

struct KeptEffect : Bake {
  explicit KeptEffect(StrokeEffect made) : effect(std::move(made)) {}
  std::size_t bytes() const override { return sizeof *this + effect.loss.size() * 8; }
  StrokeEffect effect;
};

// Applies strokes in order. One that smooths needs a patch of the surface as the strokes before it
// left it, which may need patches of earlier ones in turn.
class StrokeReplay {
 public:
  StrokeReplay(const BrushWork& work, const CpuBackend& cpu) : work_(work), cpu_(cpu.real()) {}

  void apply(std::span<const PlacedStroke> strokes, const Canvas& canvas, StrokeEffect& effect) {
    const StrokeEffect before = effect;
    const std::set<PatchId> missing = tryToApply(strokes, canvas, effect);
    if (missing.empty()) return;
    bakePatches({missing.begin(), missing.end()});
    tryToApply(strokes, canvas, effect = before);
  }

 private:
  // A stroke's index, and a patch's row and column.
  using PatchId = std::tuple<std::size_t, std::int64_t, std::int64_t>;

  SmoothingLattice latticeOf(std::size_t stroke) const {
    return SmoothingLattice(work_.strokes[stroke].radius);
  }

  BakeOrder orderOf(const PatchId& id) const {
    const auto [stroke, row, column] = id;
    return {hashOf(std::string_view("smoothing"), work_.ground->hash(), work_.selects, work_.period,
                   work_.strokes.hashBefore(stroke), work_.strokes[stroke].radius, row, column)};
  }

  const SmoothingPatch* findPatch(const PatchId& id) {
    const auto [entry, isNew] = patches_.try_emplace(id);
    if (isNew) entry->second = cpu_.bakes().find(orderOf(id));
    return static_cast<const SmoothingPatch*>(entry->second.get());
  }

  // Not by recursion, which would be as deep as the strokes are many.
  void bakePatches(std::vector<PatchId> pending) {
    while (!pending.empty()) {
      checkpoint();
      const PatchId id = pending.back();
      if (findPatch(id) != nullptr) {
        pending.pop_back();
        continue;
      }
      const auto [stroke, row, column] = id;
      const auto [x, y] = latticeOf(stroke).nodesFor(column, row);
      const Canvas canvas(Samples::grid(x, y));
      std::vector<PlacedStroke> earlier = strokesOver(work_, canvas.bounds());
      earlier.erase(std::ranges::lower_bound(earlier, stroke, {}, &PlacedStroke::index),
                    earlier.end());
      StrokeEffect effect{std::vector<float>(canvas.count()), std::vector<float>(canvas.count())};
      const std::set<PatchId> missing = tryToApply(earlier, canvas, effect);
      pending.insert(pending.end(), missing.rbegin(), missing.rend());
      if (!missing.empty()) continue;
      std::vector<float> surface = cpu_.sample(*work_.ground, Samples::grid(x, y));
      for (std::size_t i = 0; i < surface.size(); ++i)
        surface[i] = surface[i] * (1 - effect.loss[i]) + effect.gain[i];
      patches_[id] = cpu_.bakes().obtain(
          orderOf(id), [&] { return std::make_shared<const SmoothingPatch>(surface); });
    }
  }

  // Returns the patches that it lacks. If there are any, the effect is wrong.
  std::set<PatchId> tryToApply(std::span<const PlacedStroke> strokes, const Canvas& canvas,
                               StrokeEffect& effect) {
    std::set<PatchId> missing;
    std::vector<double> squaredShares(canvas.count(), 1);
    std::vector<std::pair<std::size_t, Vec2>> touched;
    for (const PlacedStroke& placed : strokes) {
      const auto [index, shift] = placed;
      const Vec2 offset = shift;
      const Stroke& stroke = work_.strokes[index];
      touched.clear();
      const double inverse = 1 / (stroke.radius * stroke.radius);
      for (std::size_t k = stroke.points.size() > 1 ? 1 : 0; k < stroke.points.size(); ++k) {
        const Vec2 from = stroke.points[k > 0 ? k - 1 : 0] + offset;
        const Vec2 to = stroke.points[k] + offset;
        canvas.forEachIn(grown(boxAround(from, to), stroke.radius), [&](std::size_t i, Vec2 place) {
          const double share = SegmentFoot(from, to, place).squaredDistance * inverse;
          if (share >= squaredShares[i]) return;
          if (squaredShares[i] == 1) touched.emplace_back(i, place - offset);
          squaredShares[i] = share;
        });
      }

      const SmoothingLattice lattice = latticeOf(index);
      for (const auto& [i, place] : touched) {
        const double weight =
            strokeWeight(stroke, work_.selects, std::exchange(squaredShares[i], 1));
        std::optional<double> goal;
        if (stroke.mode == StrokeMode::Smooth) {
          const SmoothingLattice::Place at = lattice.placeOf(place);
          const PatchId id{index, at.row, at.column};
          const SmoothingPatch* patch = findPatch(id);
          if (patch == nullptr) missing.insert(id);
          goal = patch != nullptr ? patch->valueAt(at.cells) : 0;
        }
        applyAt(stroke, weight, goal, effect.loss[i], effect.gain[i]);
      }
    }
    return missing;
  }

  void applyAt(const Stroke& stroke, double weight, std::optional<double> goal, float& loss,
               float& gain) const {
    const bool lowers = stroke.mode == StrokeMode::Lower;
    const bool erases = stroke.mode == StrokeMode::Erase;
    if (!goal && work_.selects) goal = lowers ? 0 : 1;
    if (!goal && stroke.mode == StrokeMode::Flatten) goal = stroke.elevation;
    if (erases || goal) {
      loss = uniformReal(exact::mix(loss, erases ? 0 : 1, weight));
      gain = uniformReal(weight < 1 ? exact::mix(gain, erases ? 0 : *goal, weight)
                                    : (erases ? 0 : *goal));
    } else {
      gain = uniformReal(gain + weight * (lowers ? -stroke.elevation : stroke.elevation));
    }
  }

  const BrushWork& work_;
  const CpuBackend& cpu_;
  /// Null for those that are known to be missing.
  std::map<PatchId, BakeCache::Pointer> patches_;
};

}  // namespace

bool BrushWork::touches(const Box& metres) const {
  return period != 0 || (overlaps(strokes.bounds(), metres) && !strokes.within(metres).empty());
}

std::uint64_t BrushWork::hashWithin(const Box& metres) const {
  const Box box = period != 0 ? strokes.bounds() : metres;
  const std::uint64_t own = strokes.hashWithin(box);
  const std::optional<std::size_t> smoothing = strokes.lastSmoothingWithin(box);
  if (own == 0) return 0;
  return smoothing ? hashOf(own, selects, strokes.hashBefore(*smoothing), ground->hash())
                   : hashOf(own, selects);
}

StrokeEffect BrushWork::effectOn(const Samples& samples, double detailMetres,
                                 const CpuBackend& cpu) const {
  const Canvas canvas(samples);
  std::vector<PlacedStroke> placed = strokesOver(*this, canvas.bounds());
  // A view would not show it.
  std::erase_if(placed, [&](const PlacedStroke& one) {
    return strokes[one.index].mode == StrokeMode::Smooth &&
           strokes[one.index].radius < detailMetres;
  });
  StrokeReplay replay(*this, cpu);
  StrokeEffect effect{std::vector<float>(canvas.count()), std::vector<float>(canvas.count())};

  // So a new stroke costs a view the same however many there are.
  const std::size_t settled = (strokes.size() - 1) / keptStrokeRun * keptStrokeRun;
  auto recent = std::ranges::lower_bound(placed, settled, {}, &PlacedStroke::index);
  if (detailMetres == 0 || recent - placed.begin() < std::ptrdiff_t{fewestStrokesKept}) {
    recent = placed.begin();
  } else {
    Hash hash;
    hash.add(strokes.hashBefore(std::prev(recent)->index + 1)).add(ground->hash());
    hash.add(selects).add(period).add(detailMetres).add(samples.isGrid);
    for (const auto& axis : {samples.x, samples.y}) {
      for (const Coordinate coordinate : axis) hash.add(coordinate);
    }
    effect = cpu.real()
                 .bakes()
                 .get<KeptEffect>({hash.value()},
                                  [&] {
                                    replay.apply({placed.begin(), recent}, canvas, effect);
                                    return KeptEffect(effect);
                                  })
                 ->effect;
  }
  replay.apply({recent, placed.end()}, canvas, effect);
  return effect;
}

}  // namespace skerry
