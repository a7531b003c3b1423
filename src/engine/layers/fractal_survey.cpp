#include "engine/layers/fractal_survey.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "engine/core/work.h"
#include "engine/graph/cpu_backend.h"

namespace skerry {
namespace {

constexpr int surveySide = 48;
constexpr double surveyWavelength = 1024;
// Damping settles within this many octaves.
constexpr int mostSurveyedOctaves = 6;
// Usual valleys and summits lie this many standard deviations from the mean.
constexpr double usualDeviations = 1.6;

// The first octaves at amplitude 1, a golden ratio of wavelengths apart so as to favour no part of
// a lattice cell.
std::vector<float> surveyValues(Fractal fractal, int octaveCount, Vec2 shiftMetres = {}) {
  fractal.wavelengthMetres = surveyWavelength;
  fractal.amplitude = 1;
  fractal.octaves = octaveCount;
  fractal.seed = 1;
  fractal.period = 0;
  fractal.sliceMetres = fractal.fourthSliceMetres = 0;
  if (fractal.grain) fractal.grain->turning.reset();
  std::vector<Coordinate> x(surveySide);
  std::vector<Coordinate> y(surveySide);
  for (int i = 0; i < surveySide; ++i) {
    const double along = i * std::numbers::phi * surveyWavelength;
    x[i] = toCoordinate(shiftMetres.x + along);
    y[i] = toCoordinate(shiftMetres.y - along);
  }
  // Making a plan is neither cancelled nor spread over threads.
  const WorkScope alone({});
  const Program program(fractalField(fractal, plainOctaves(fractal), {}));
  return CpuBackend().sample(program, Samples::grid(x, y));
}

double surveyMean(const std::vector<float>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

Octaves surveyedOctaves(const Fractal& fractal) {
  Octaves octaves = plainOctaves(fractal);
  if (fractal.shape == FractalShape::Fbm && fractal.basis != Basis::Cellular) return octaves;

  // Without damping, all octaves are alike.
  const int surveyed = fractal.damping > 0 ? mostSurveyedOctaves : 1;
  double coarserMean = 0;
  double amplitude = 1;
  for (int index = 0; index < std::ssize(octaves); ++index) {
    if (index >= surveyed || amplitude < 1e-4) {
      octaves[index].meanShare = octaves[index - 1].meanShare;
      continue;
    }
    const double mean = surveyMean(surveyValues(fractal, index + 1));
    octaves[index].meanShare = (mean - coarserMean) / amplitude;
    coarserMean = mean;
    amplitude *= fractal.gain;
  }
  for (std::size_t index = octaves.size() - 1; index > 0; --index) {
    octaves[index - 1].finerMean = octaves[index].finerMean + octaves[index].mean();
  }
  return octaves;
}

Landform surveyedLandform(const Fractal& fractal, const Octaves& octaves) {
  constexpr double stepShare = 1.0 / 32;
  const std::vector<float> here = surveyValues(fractal, 1);
  const std::vector<float> east = surveyValues(fractal, 1, {stepShare * surveyWavelength, 0});
  const std::vector<float> north = surveyValues(fractal, 1, {0, stepShare * surveyWavelength});
  const double mean = surveyMean(here);
  double squares = 0;
  double squaredRises = 1e-9;
  for (std::size_t i = 0; i < here.size(); ++i) {
    const Vec2 rise{east[i] - here[i], north[i] - here[i]};
    squares += (here[i] - mean) * (here[i] - mean);
    squaredRises += dot(rise, rise);
  }
  // Waves of length w have a mean square slope of (2πσ / w)².
  const double wavelengths = 2 * std::numbers::pi * stepShare * std::sqrt(squares / squaredRises);
  double feature = wavelengths * fractal.wavelengthMetres;
  if (fractal.period != 0) feature = std::min(feature, toMetres(fractal.period));

  double power = 0;
  for (const FractalOctave& octave : octaves) power += octave.amplitude * octave.amplitude;
  const double deviation = std::sqrt(power * squares / static_cast<double>(here.size()));
  const double middle = octaves[0].mean() + octaves[0].finerMean;
  return {feature, {middle - usualDeviations * deviation, middle + usualDeviations * deviation}};
}

}  // namespace skerry
