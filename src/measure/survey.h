#pragma once

#include <string>
#include <vector>

#include "engine/recipe/terrain.h"

// Measurements of a terrain for the readout and the charts. They may wait for bakes, so they belong
// on a worker.
namespace skerry {

struct Probe {
  Vec2 position;
  double height = 0;
  double slopeDegrees = 0;
  /// 0 on land.
  double waterDepth = 0;
  std::string biome;
  /// One more channel, if it was asked for.
  std::string channel;
  double value = 0;
};

/// The detail at which to measure ground of this size: exact, unless so many islands might lie in
/// it that baking them would take minutes.
double surveyDetail(double extentMetres, double stepMetres);

Probe probeTerrain(const Terrain& terrain, Vec2 position, const std::string& channel,
                   double detailMetres);

/// Over a disc.
double medianHeight(const Terrain& terrain, Vec2 center, double radiusMetres);

struct Histogram {
  /// The world's height range, outside which a 16-bit export clips.
  Range limits;
  /// The lowest and highest samples.
  Range found;
  /// What the bins span: both of the above.
  Range span;
  std::vector<std::size_t> bins;
  std::size_t samples = 0;
  std::size_t below = 0;
  std::size_t above = 0;
};

Histogram heightHistogram(const Terrain& terrain, const Box& region);

/// Round limits that hold every sample, with room for the peaks between them.
Range fittedLimits(const Histogram& histogram);

struct SectionLine {
  Vec2 from;
  Vec2 to;
};

/// Evenly spaced samples along a line, ends included.
struct Section {
  SectionLine line;
  std::vector<float> heights;
  std::vector<float> waterLevels;
  std::vector<float> colors;
};

Section crossSection(const Terrain& terrain, const SectionLine& line);

}  // namespace skerry
