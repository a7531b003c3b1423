#include "engine/layers/bases/basis_tables.h"

#include <functional>
#include <mutex>
#include <stdexcept>

#include "engine/geometry/lattice.h"
#include "engine/geometry/poisson_disc.h"
#include "engine/geometry/rhombohedron.h"
#include "kernels/opensimplex2s_4d.h"
#include "kernels/poisson.h"

namespace skerry {
namespace {

// Places on a Poisson tile are whole numbers of these.
constexpr double poissonStep = 1.0 / 16384;

// As a kernel's signedUnit() reads them.
std::uint32_t packSignedUnits(double high, double low) {
  const auto half = [](double value) {
    return static_cast<std::uint32_t>(std::min(std::round((value + 1) * 32768), 65535.0));
  };
  return half(high) << 16 | half(low);
}

// The points of A4* that reach one of a cell's 256 parts, as bytes.
Words candidateList(const VecN& quarters) {
  namespace smooth = kernels::opensimplex2s_4d;
  const Rhombohedron part{quarters * 0.25, 0.25, oppositeSkew(4, simplexSkew(4))};
  const VecN middle = skewed(part.corner + VecN::filled(4, 0.125), part.skew);
  const double radius = std::sqrt(0.8) - 1e-9;
  Words list(smooth::wordsPerList);
  std::uint32_t code = 0;
  std::size_t count = 0;
  forEachWholePoint(4, -1, 2, [&](const VecN& steps) {
    const VecN point = skewed(steps, part.skew);
    // No corner of a part is over 0.25 from its middle.
    if (length(point - middle) < radius + 0.25 && findContact(part, point, radius)) {
      list.at(count / 4) |= code << (count % 4 * 8);
      ++count;
    }
    ++code;
  });
  return list;
}

std::shared_ptr<const Words> makeTableOf4d(bool complement) {
  const auto table = std::make_shared<Words>();
  for (const VecN& gradient : gradients4d(complement)) {
    table->push_back(packSignedUnits(gradient[0], gradient[1]));
    table->push_back(packSignedUnits(gradient[2], gradient[3]));
  }
  forEachWholePoint(4, 0, 3, [&](const VecN& quarters) {
    const Words list = candidateList(quarters);
    table->insert(table->end(), list.begin(), list.end());
  });
  return table;
}

Words makePoissonLists(int side) {
  namespace poisson = kernels::poisson;
  const int quartersAcross = 2 * side;
  Words lists(std::size_t{poisson::listLength} * quartersAcross * quartersAcross);
  const auto wrapped = [&](double quarter) {
    return static_cast<std::size_t>((static_cast<int>(quarter) + 2 * quartersAcross) %
                                    quartersAcross);
  };
  for (const Vec2 point : poissonPoints(side)) {
    forEachWholePoint(2, -2, 2, [&](const VecN& steps) {
      const Vec2 quarter{std::floor(2 * point.x) + steps[0], std::floor(2 * point.y) + steps[1]};
      const Vec2 low = quarter / 2;
      const Vec2 gap = point - Vec2{std::clamp(point.x, low.x, low.x + 0.5),
                                    std::clamp(point.y, low.y, low.y + 0.5)};
      if (dot(gap, gap) > poisson::squaredReach) return;
      const std::span list = std::span(lists).subspan(
          (wrapped(quarter.y) * quartersAcross + wrapped(quarter.x)) * poisson::listLength,
          poisson::listLength);
      const auto free = std::find(list.begin(), list.end(), 0U);
      if (free == list.end()) throw std::logic_error("too many Poisson points reach one place");
      const Vec2 inCell = point - Vec2{std::floor(low.x), std::floor(low.y)};
      *free = packSignedUnits(inCell.x / 2, inCell.y / 2);
    });
  }
  return lists;
}

}  // namespace

std::vector<VecN> unsignedGradients3d(bool complement) {
  const double a = 1 + std::sqrt(1.5);
  // The two kinds of corner of the expanded rhombic dodecahedron, and a partner of the other kind.
  const std::array<VecN, 2> own{VecN{1, a, a}, VecN{a + 1, a - 1, 0}};
  const std::array<VecN, 2> partners{VecN{-a - 1, a - 1, 0}, VecN{-1, a, a}};
  std::vector<VecN> gradients;
  for (const VecN& corner : complement ? partners : own) {
    for (int turn = 0; turn < 6; ++turn) {
      const int way = turn < 3 ? 1 : 2;
      const VecN gradient{corner[turn % 3], corner[(turn + way) % 3], corner[(turn + 2 * way) % 3]};
      // Half the partners are reversed, so that the few degrees cancel.
      gradients.push_back(unitOf(gradient) * (complement && way == 2 ? -1 : 1));
    }
  }
  return gradients;
}

std::vector<VecN> gradients4d(bool complement) {
  std::vector<VecN> gradients = figureGradients(4);
  if (!complement) return gradients;

  // A perfect matching, by augmenting paths, so that each gradient is used once and their mean is
  // 0.
  std::vector<int> takenBy(gradients.size(), -1);
  std::vector<bool> tried;
  const std::function<bool(int)> findPartner = [&](int own) {
    for (std::size_t k = 0; k < gradients.size(); ++k) {
      if (tried[k] || std::abs(dot(gradients[own], gradients[k])) > 0.08) continue;
      tried[k] = true;
      if (takenBy[k] >= 0 && !findPartner(takenBy[k])) continue;
      takenBy[k] = own;
      return true;
    }
    return false;
  };
  for (int own = 0; own < std::ssize(gradients); ++own) {
    tried.assign(gradients.size(), false);
    findPartner(own);
  }
  std::vector<VecN> partners(gradients.size());
  for (std::size_t k = 0; k < gradients.size(); ++k) partners.at(takenBy[k]) = gradients[k];
  return partners;
}

std::shared_ptr<const Words> tableOf4d(bool complement) {
  static const std::array tables{makeTableOf4d(false), makeTableOf4d(true)};
  return tables[complement ? 1 : 0];
}

Words fadeRatios(int order) {
  // A table may not be empty.
  Words ratios(order + 1);
  for (int k = 1; k <= order; ++k) {
    ratios[k - 1] = std::bit_cast<std::uint32_t>(static_cast<float>(4 - 2.0 / k));
  }
  return ratios;
}

std::vector<Vec2> poissonPoints(std::uint32_t side) {
  Random random(side);
  std::vector<Vec2> points = poissonTile(side, kernels::poisson::pointSpacing, random);
  for (Vec2& point : points) {
    point =
        Vec2{std::floor(point.x / poissonStep), std::floor(point.y / poissonStep)} * poissonStep;
  }
  return points;
}

const Words& poissonLists(std::uint32_t side) {
  static std::array<Words, largestPoissonTile + 1> lists;
  static std::array<std::once_flag, largestPoissonTile + 1> made;
  std::call_once(made.at(side), [&] { lists[side] = makePoissonLists(static_cast<int>(side)); });
  return lists[side];
}

}  // namespace skerry
