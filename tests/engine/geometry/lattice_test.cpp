#include "engine/geometry/lattice.h"

#include <gtest/gtest.h>

#include "engine/geometry/poisson_disc.h"
#include "engine/geometry/rhombohedron.h"

namespace skerry {
namespace {

void expectOrthonormal(const std::vector<VecN>& rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t j = 0; j < rows.size(); ++j)
      EXPECT_NEAR(dot(rows[i], rows[j]), i == j ? 1 : 0, 1e-10);
  }
}

std::ptrdiff_t countNear(const std::vector<VecN>& set, const VecN& wanted) {
  return std::count_if(set.begin(), set.end(),
                       [&](const VecN& own) { return length(own - wanted) < 1e-7; });
}

// The distance to a rhombohedron by projected coordinate descent, which knows nothing of its parts.
double distanceByDescent(const Rhombohedron& shape, const VecN& center) {
  VecN point = shape.corner;
  for (int sweep = 0; sweep < 600; ++sweep) {
    for (int i = 0; i < center.size(); ++i) {
      const VecN edge = skewed(VecN::unit(center.size(), i), shape.skew);
      const double move = dot(center - skewed(point, shape.skew), edge) / dot(edge, edge);
      point[i] = std::clamp(point[i] + move, shape.corner[i], shape.corner[i] + shape.side);
    }
  }
  return length(center - skewed(point, shape.skew));
}

}  // namespace

TEST(Lattices, TheTurnsAreOrthonormalAndDoWhatTheirNamesSay) {
  for (int n = 2; n <= 8; ++n) {
    const VecN diagonal = unitOf(VecN::filled(n, 1));
    const std::vector<VecN> about = turnAboutDiagonal(n);
    for (const auto& rows : {about, turnDownDiagonal(n), coxeterAxes(n)}) expectOrthonormal(rows);
    EXPECT_LT(length(transformed(about, diagonal) - diagonal), 1e-12);
    const VecN across = VecN::unit(n, 0) - VecN::unit(n, 1);
    EXPECT_LT(length(transformed(about, across) + across), 1e-12);
    EXPECT_LT(length(transformed(turnDownDiagonal(n), VecN::unit(n, n - 1)) - diagonal), 1e-12);
  }
}

TEST(Lattices, TheNeighbourFigureGivesThePublished48Gradients) {
  std::vector<VecN> gradients = figureGradients(3);
  ASSERT_EQ(gradients.size(), 48U);
  for (VecN& gradient : gradients) gradient = transformed(turnAboutDiagonal(3), gradient);
  for (std::array sizes :
       {std::array{0.302905447, 0.673887339, 0.673887339}, {0, 0.355051026, 0.934846923}}) {
    do {
      forEachWholePoint(3, 0, 1, [&](const VecN& flips) {
        VecN wanted = flips;
        for (int i = 0; i < 3; ++i) wanted[i] = sizes[i] * (1 - 2 * flips[i]);
        EXPECT_EQ(countNear(gradients, wanted), 1);
      });
    } while (std::next_permutation(sizes.begin(), sizes.end()));
  }
}

TEST(Lattices, TheNeighbourFigureGivesThePublished160Gradients) {
  const std::vector<VecN> gradients = figureGradients(4);
  ASSERT_EQ(gradients.size(), 160U);
  for (std::array y :
       {std::array{-0.571394003, -0.221372828, -0.221372828, 0.332059242, 0.682080417},
        {-0.846302408, 0.118161072, 0.118161072, 0.118161072, 0.491819191}}) {
    do {
      const VecN wanted =
          skewed({y[0], y[1], y[2], y[3]}, -0.138196601) - VecN::filled(4, y[4] / std::sqrt(5.0));
      EXPECT_EQ(countNear(gradients, wanted), 1);
      EXPECT_EQ(countNear(gradients, wanted * -1), 1);
    } while (std::next_permutation(y.begin(), y.end()));
  }
}

TEST(Rhombohedra, TheSphereTestAgreesWithAnIndependentSolverIn2To5Dimensions) {
  Random random(5);
  for (int n = 2; n <= 5; ++n) {
    std::vector<int> contactsOfRank(n + 1);
    for (int trial = 0; trial < 400; ++trial) {
      Rhombohedron shape{VecN::filled(n, 0), random.uniform(0.5, 2), random.uniform(-0.7 / n, 0.5)};
      VecN center = shape.corner;
      const double stray = random.uniform(0.2, 1.5);
      for (int i = 0; i < n; ++i) {
        shape.corner[i] = random.uniform(-3, 3);
        center[i] = shape.corner[i] + shape.side * random.uniform(0.5 - stray, 0.5 + stray);
      }
      center = skewed(center, shape.skew);
      const double distance = distanceByDescent(shape, center);
      EXPECT_FALSE(findContact(shape, center, distance - 1e-6)) << n << "D, trial " << trial;
      const std::optional<Contact> contact = findContact(shape, center, distance + 1e-6);
      ASSERT_TRUE(contact) << n << "D, trial " << trial;
      EXPECT_LT(distanceByDescent(shape, contact->point), 1e-6);
      ++contactsOfRank[contact->dimensions];
    }
    EXPECT_EQ(std::count(contactsOfRank.begin(), contactsOfRank.end(), 0), 0) << n << "D";
  }
}

TEST(PoissonTiles, KeepTheirSpacingAcrossTheEdgesAndLeaveNoLargeHole) {
  for (const double side : {1.0, 2.5, 17.0}) {
    Random random(3);
    const std::vector<Vec2> points = poissonTile(side, 1, random);
    const auto nearest = [&](Vec2 place, const Vec2* ignored) {
      double least = INFINITY;
      for (const Vec2& point : points) {
        const Vec2 gap{std::remainder(point.x - place.x, side),
                       std::remainder(point.y - place.y, side)};
        if (&point != ignored) least = std::min(least, length(gap));
      }
      return least;
    };
    for (const Vec2& point : points) EXPECT_GE(nearest(point, &point), 1);
    for (int probe = 0; probe < 3000; ++probe) {
      EXPECT_LT(nearest({random.uniform(0, side), random.uniform(0, side)}, nullptr), 1.2);
    }
  }
}

}  // namespace skerry
