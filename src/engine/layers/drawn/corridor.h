#pragma once

#include "engine/core/box_tree.h"
#include "engine/layers/drawn/drawn_passes.h"

namespace skerry {

/// A place on the centre line of a road or river.
struct Station {
  Vec2 place;
  /// Of the road's surface, or the water's.
  double level = 0;
  /// What was there before: the ground, or water on it.
  double surface = 0;
  double halfWidth = 0;
  bool isOverWater = false;
  /// How far its banks run beyond its edge.
  double reach = 0;
};

/// A road or river, fitted to the ground.
struct Corridor : Bake {
  /// Gives each station a reach for banks as tall as its `bankMetres`. There must be one.
  Corridor(std::vector<Station> line, const std::vector<double>& bankMetres);
  std::size_t bytes() const override { return sizeof *this + stations.size() * 160; }

  /// The longest reach of one that is this wide.
  static double mostReach(double widthMetres) { return 160 + 4 * widthMetres; }

  std::vector<Station> stations;
  /// Box k holds all that the segment from station k changes.
  BoxTree segments;
};

/// The cross-section of a corridor.
struct CorridorSection {
  /// The rise over run at which its banks start.
  double bankSlope = 0;
  /// As a share of the width. It is 0 for a road.
  double depthShare = 0;
  /// How much of a river's half width its bars may take.
  double bars = 0;
  /// Views with pixels over 6 times this leave it out.
  double widthMetres = 0;
};

class CorridorPasses final : public DrawnPasses {
 public:
  /// The survey gives a Corridor, which changes nothing outside the `extent` boxes.
  CorridorPasses(const DrawnArgs& args, const CorridorSection& section,
                 std::shared_ptr<const GroundSurvey> survey, const std::vector<Box>& extent);

  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override;

 private:
  bool touches(const Box& metres) const override;

  CorridorSection section_;
  BoxTree extent_;
};

}  // namespace skerry
