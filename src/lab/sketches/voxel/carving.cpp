// A place is solid where height − ground + gullies < overhang · f(noise). K.jpg's way to skip noise
// is to turn that round into a threshold for the noise, and to stop as soon as bounds on the
// octaves settle it.

#include "lab/sketches/voxel/carving.h"

#include <algorithm>
#include <numeric>

#include "lab/sketches/voxel/block_noise.h"
#include "lab/sketches/voxel/gullies.h"

namespace skerry {
namespace {

constexpr std::array overhangOctaves{0.68, 0.24, 0.08};

// f. It is steep through the middle, which makes ledges.
double ledgeCurve(double noise) {
  return std::tanh(2.5 * noise);
}

double inverseLedgeCurve(double share) {
  return std::abs(share) < 1 ? std::atanh(share) / 2.5 : share * 1e9;
}

class Carver {
 public:
  Carver(const VoxelSite& site, const CarvingOptions& options)
      : site_(site),
        options_(options),
        everyColumn_(site.ground.size()),
        steepness_(site.ground.size()),
        gullies_(site, options.gullyWavelength,
                 [this](const std::vector<Vec2>& places, double height) {
                   return uphill(places, height);
                 }) {
    std::iota(everyColumn_.begin(), everyColumn_.end(), 0);
    for (const int column : everyColumn_) {
      steepness_[column] = std::clamp(1.5 * length(groundSlope(middleOf(column))), 0.08, 1.0);
    }
    for (std::size_t k = 0; k < overhangOctaves.size(); ++k)
      octaves_.emplace_back(overhangOctave(k), site);
    for (const bool isSecond : {false, true}) {
      Fractal fractal = blockFractal(site, "tunnels", options.tunnelWavelength);
      fractal.complement = isSecond;
      pair_.emplace_back(fractal, site);
    }
  }

  Carving run() {
    Carving result{{site_.side, site_.layers}};
    for (int layer = 0; layer < site_.layers; ++layer) {
      const std::span blocks =
          std::span(result.blocks.cells).subspan(layer * everyColumn_.size(), everyColumn_.size());
      for (const int column : solidColumns(layer + 0.25)) blocks[column] = {Material::Stone, true};
      for (const int column : solidColumns(layer + 0.75)) blocks[column] = {Material::Stone};
      for (const int column : tunnelColumns(blocks, layer + 0.5))
        blocks[column] = {.isTunnel = true};
    }
    result.evaluations = gullyEvaluations_;
    for (const auto* noises : {&octaves_, &pair_}) {
      for (const BoundedNoise& noise : *noises) result.evaluations += noise.evaluations();
    }
    result.fullEvaluations =
        result.blocks.cells.size() * (2 * (octaves_.size() + 1) + pair_.size());
    return result;
  }

 private:
  Vec2 middleOf(int column) const {
    const int row = column / site_.side;
    return {column % site_.side + 0.5, row + 0.5};
  }

  Vec2 groundSlope(Vec2 place) const {
    constexpr int reach = 3;
    const int x = std::clamp(static_cast<int>(place.x), reach, site_.side - 1 - reach);
    const int y = std::clamp(static_cast<int>(place.y), reach, site_.side - 1 - reach);
    const auto rise = [&](int step) {
      return site_.ground[y * site_.side + x + step] - site_.ground[y * site_.side + x - step];
    };
    return Vec2{rise(reach), rise(reach * site_.side)} / (2 * reach);
  }

  Fractal overhangOctave(std::size_t index) const {
    return blockFractal(site_, "overhangs",
                        std::ldexp(options_.overhangWavelength, -static_cast<int>(index)),
                        overhangOctaves[index]);
  }

  // Of the ground and the coarsest overhangs together.
  std::vector<Vec2> uphill(const std::vector<Vec2>& places, double height) const {
    Fractal coarsest = overhangOctave(0);
    coarsest.sliceMetres = site_.origin.z + height;
    std::vector<Vec2> taps;
    for (const Vec2 place : places) {
      const Vec2 inWorld = place + Vec2{site_.origin.x, site_.origin.y};
      taps.insert(taps.end(), {inWorld, inWorld + Vec2{1, 0}, inWorld + Vec2{0, 1}});
    }
    const std::vector<float> noise = CpuBackend().sampleAt(Program(fractalField(coarsest)), taps);
    std::vector<Vec2> slopes(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
      slopes[i] = groundSlope(places[i]) +
                  Vec2{noise[3 * i + 1] - noise[3 * i], noise[3 * i + 2] - noise[3 * i]} *
                      options_.overhangs;
    }
    return slopes;
  }

  // What the noise must exceed, with no gully and with the deepest.
  Range thresholds(int column, double height) const {
    const double above = height - site_.ground[column];
    const double overhang = options_.overhangs * steepness_[column] + 1e-9;
    return {inverseLedgeCurve(above / overhang),
            inverseLedgeCurve((above + options_.gullyDepth * steepness_[column]) / overhang)};
  }

  std::vector<int> solidColumns(double height) {
    std::vector<int> solid;
    std::vector<int> unsettled;
    for (const int column : everyColumn_) {
      // Most places are beyond the reach of any noise.
      const double above = height - site_.ground[column];
      const double reach = (options_.overhangs + options_.gullyDepth) * steepness_[column] + 1e-6;
      if (options_.skips && std::abs(above) > reach) {
        if (above < 0) solid.push_back(column);
        continue;
      }
      unsettled.push_back(column);
      if (options_.skips) thresholds_[column] = thresholds(column, height);
    }
    const auto settle = [&] {
      std::erase_if(unsettled, [&](int column) {
        const Range needed = thresholds_[column];
        Range sum;
        for (const BoundedNoise& octave : octaves_) {
          const Range bounds = octave.bounds(column, height);
          sum = {sum.low + bounds.low, sum.high + bounds.high};
        }
        if (sum.low > needed.high) solid.push_back(column);
        return sum.low > needed.high || sum.high < needed.low;
      });
    };
    for (BoundedNoise& octave : octaves_) {
      if (options_.skips) settle();
      octave.evaluate(unsettled, height);
    }
    if (options_.skips) settle();

    gullyEvaluations_ += unsettled.size();
    for (const int column : unsettled) {
      double noise = 0;
      for (const BoundedNoise& octave : octaves_) noise += octave.value(column);
      const Vec2 place = middleOf(column);
      const double gully =
          options_.gullyDepth * steepness_[column] * gullies_.depthAt({place.x, place.y, height});
      const double overhang = options_.overhangs * steepness_[column] + 1e-9;
      if (height - site_.ground[column] + gully < overhang * ledgeCurve(noise))
        solid.push_back(column);
    }
    return solid;
  }

  std::vector<int> tunnelColumns(std::span<const Block> blocks, double height) {
    // They keep a roof over them wherever there could be water above, and keep off the floor.
    const double roof = options_.overhangs + options_.gullyDepth + 2;
    const auto isBarred = [&](int column) {
      const bool isNearWater =
          height < site_.water[column] + 1 && height > site_.ground[column] - roof;
      return blocks[column].isAir() || isNearWater || height < 1;
    };
    const auto leastSquare = [&](const BoundedNoise& noise, int column) {
      const Range bounds = noise.bounds(column, height);
      return std::pow(std::clamp(0.0, bounds.low, bounds.high), 2);
    };
    const double limit = options_.tunnelWidth * options_.tunnelWidth;
    std::vector<int> columns = everyColumn_;
    for (BoundedNoise& noise : pair_) {
      if (options_.skips) {
        std::erase_if(columns, [&](int column) {
          return isBarred(column) ||
                 leastSquare(pair_[0], column) + leastSquare(pair_[1], column) >= limit;
        });
      }
      noise.evaluate(columns, height);
    }
    std::erase_if(columns, [&](int column) {
      return isBarred(column) ||
             std::pow(pair_[0].value(column), 2) + std::pow(pair_[1].value(column), 2) >= limit;
    });
    return columns;
  }

  const VoxelSite& site_;
  CarvingOptions options_;
  std::vector<int> everyColumn_;
  /// From near 0 on level ground, which keeps its shape, to 1.
  std::vector<double> steepness_;
  std::vector<Range> thresholds_{everyColumn_.size()};
  Gullies gullies_;
  std::vector<BoundedNoise> octaves_;
  std::vector<BoundedNoise> pair_;
  std::size_t gullyEvaluations_ = 0;
};

// 3D noise leaves some rock hanging in the air.
void dropLooseRock(Volume<Block>& blocks) {
  std::vector<bool> isHeld(blocks.cells.size());
  std::vector<Cell3> front;
  const auto hold = [&](Cell3 cell) {
    if (!blocks.holds(cell) || blocks[cell].isAir() || isHeld[blocks.indexOf(cell)]) return;
    isHeld[blocks.indexOf(cell)] = true;
    front.push_back(cell);
  };
  for (int column = 0; column < blocks.side * blocks.side; ++column) hold(blocks.cellAt(column));
  while (!front.empty()) {
    const Cell3 cell = front.back();
    front.pop_back();
    for (const Cell3 way : sixWays) hold(cell + way);
  }
  for (int index = 0; index < blocks.size(); ++index) {
    if (!isHeld[index] && !blocks.cells[index].isAir()) blocks.cells[index] = {};
  }
}

void pourWater(Volume<Block>& blocks, const VoxelSite& site) {
  for (int column = 0; column < site.water.size(); ++column) {
    for (Cell3 cell = blocks.cellAt(column);
         cell.z < std::min<double>(site.water[column], site.layers); ++cell.z) {
      Block& block = blocks[cell];
      if (block.isFull() || block.isTunnel) continue;
      block.water = static_cast<std::uint8_t>(
          std::min(std::lround(8 * (site.water[column] - static_cast<float>(cell.z))), 8L));
    }
  }
}

}  // namespace

Carving carve(const VoxelSite& site, const CarvingOptions& options) {
  Carving carving = Carver(site, options).run();
  dropLooseRock(carving.blocks);
  pourWater(carving.blocks, site);
  return carving;
}

}  // namespace skerry
