#include "engine/graph/bake_plan.h"

#include <algorithm>
#include <set>

#include "engine/core/hash.h"
#include "engine/graph/region.h"
#include "engine/graph/sweep.h"

namespace skerry {
namespace {

double uncountedSeconds(const Program& program, Vec2 spanMetres, double stepMetres,
                        std::set<std::uint64_t>& counted) {
  double seconds = 0;
  for (const Step& step : program.steps()) {
    const PassSource* source = step.node->passes.get();
    if (source == nullptr) continue;
    const RegionLayout* layout = source->layout();
    const std::uint64_t name = layout ? hashOf(layout->hash(), source->bakeHash()) : source->hash();
    if (!counted.insert(name).second) continue;
    seconds += source->secondsUnder(spanMetres, stepMetres);
    for (const PassInput& input : source->inputs()) {
      const Vec2 wider = spanMetres + Vec2{input.reachMetres, input.reachMetres};
      seconds += uncountedSeconds(*input.program, wider, stepMetres, counted);
    }
  }
  return seconds;
}

}  // namespace

void listBakes(const Program& program, const Box& metres, double detailMetres,
               std::vector<PendingBake>& bakes) {
  // A source's taps lie close together, so one box serves them all.
  std::vector<std::pair<const PassSource*, Box>> sources;
  for (const Step& step : program.steps()) {
    const PassSource* source = step.node->passes.get();
    if (source == nullptr) continue;
    const Box seen = seenBy(*step.node, metres);
    const auto known = std::ranges::find_if(sources, [&](const auto& other) {
      return other.first == source && overlaps(other.second, seen);
    });
    if (known == sources.end()) {
      sources.emplace_back(source, seen);
    } else {
      known->second = joined(known->second, seen);
    }
  }
  for (const auto& [source, box] : sources) source->listBakes(box, detailMetres, bakes);
}

void PassSource::listBakes(const Box& metres, double detailMetres,
                           std::vector<PendingBake>& bakes) const {
  // About how far from a sample, in units of the detail, a source may ask for its inputs.
  constexpr double resampledPixels = 8;
  for (const PassInput& input : inputs()) {
    const Box asked = grown(metres, input.reachMetres + resampledPixels * detailMetres);
    skerry::listBakes(*input.program, asked, detailMetres, bakes);
  }
}

void prepareBakes(const Program& program, const Box& metres, double detailMetres,
                  const CpuBackend& cpu) {
  std::vector<PendingBake> bakes;
  listBakes(program, metres, detailMetres, bakes);
  std::stable_sort(bakes.begin(), bakes.end(), [](const PendingBake& a, const PendingBake& b) {
    return a.region.high.y > b.region.high.y;
  });
  BakeClaim claim({});
  for (const PendingBake& bake : bakes) {
    const Box ahead{beyondTheWorld.low, {beyondTheWorld.high.x, bake.region.high.y}};
    claim.narrowTo({claimFor(program, ahead)});
    checkpoint();
    bake.make(cpu);
  }
}

double expectedRegions(const Program& program, Vec2 spanMetres, double stepMetres) {
  std::set<std::uint64_t> layouts;
  double count = 0;
  for (const Step& step : program.steps()) {
    const RegionLayout* layout = step.node->passes ? step.node->passes->layout() : nullptr;
    if (layout == nullptr || !layouts.insert(layout->hash()).second) continue;
    count += layout->expectedUnder(spanMetres, stepMetres, [](const Region&) { return 1.0; });
  }
  return count;
}

double expectedSampleSeconds(const Program& program, double stepMetres) {
  double seconds = program.secondsPerSample();
  for (const Step& step : program.steps()) {
    if (step.node->passes) seconds += step.node->passes->secondsPerSample(stepMetres);
  }
  return seconds;
}

double expectedBakeSeconds(const Program& program, Vec2 spanMetres, double stepMetres) {
  std::set<std::uint64_t> counted;
  return uncountedSeconds(program, spanMetres, stepMetres, counted);
}

}  // namespace skerry
