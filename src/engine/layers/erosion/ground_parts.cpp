#include "engine/layers/erosion/ground_parts.h"

#include <algorithm>

#include "engine/graph/pass_source.h"
#include "engine/layers/noise.h"

namespace skerry {
namespace {

// Fully worn, an octave is at most this steep beside the one before. The usual gain of 0.5 makes
// all equally steep, and gullies are lost among them.
constexpr double wornSlopeRatio = 0.5;

Field wornNoise(const NoisePart& noise, double featureMetres, double wear, double finestMetres) {
  const Fractal& fractal = noise.fractal;
  const double wornGain = std::min(fractal.gain, wornSlopeRatio / fractal.lacunarity);
  const double featuresPerWavelength = noise.featureMetres / fractal.wavelengthMetres;
  Octaves octaves{noise.octaves[0]};
  for (const FractalOctave& octave : std::span(noise.octaves).subspan(1)) {
    const double feature = octave.wavelengthMetres * featuresPerWavelength;
    if (feature < finestMetres) break;
    // Wear sets in over one halving, so that no slider makes the ground jump.
    const double share = wear * std::clamp(featureMetres / feature - 1, 0.0, 1.0);
    FractalOctave next = octave;
    next.amplitude = octaves.back().amplitude * (fractal.gain + (wornGain - fractal.gain) * share);
    next.finerMean = octaves.back().finerMean - next.mean();
    octaves.push_back(next);
  }
  return fractalField(fractal, octaves, noise.warp);
}

}  // namespace

void GroundParts::addNoise(const Field& field, std::shared_ptr<const NoisePart> noise) {
  noises_[field.node->hash] = std::move(noise);
}

void GroundParts::addFinished(const Field& ground, const Field& guide) {
  finished_[ground.node->hash] = {ground.output, guide};
}

Field GroundParts::worn(const Field& field, double featureMetres, double wear) const {
  if (wear == 0) return field;
  return rebuilt(field, false,
                 [&](const NoisePart& noise) { return wornNoise(noise, featureMetres, wear, 0); });
}

Field GroundParts::guide(const Field& field, double featureMetres, double wear,
                         double finestMetres) const {
  return rebuilt(field, true, [&](const NoisePart& noise) {
    return wornNoise(noise, featureMetres, wear, finestMetres);
  });
}

Field GroundParts::rebuilt(const Field& field, bool takesGuides,
                           const std::function<Field(const NoisePart&)>& remake) const {
  std::unordered_map<std::uint64_t, std::shared_ptr<const Node>> remade;
  const auto swapped = [&](const Field& old) {
    const auto done = finished_.find(old.node->hash);
    if (done != finished_.end()) {
      return takesGuides && done->second.output == old.output ? done->second.guide : old;
    }
    const auto found = remade.find(old.node->hash);
    return found == remade.end() ? old : Field{found->second, old.output};
  };
  for (const auto& original : nodesInOrder({&field, 1})) {
    if (const auto noise = noises_.find(original->hash); noise != noises_.end()) {
      remade[original->hash] = remake(*noise->second).node;
      continue;
    }
    // Other passes are made from the ground as it was.
    if (original->passes && !original->passes->isDrawn()) continue;
    Node node = *original;
    bool changed = false;
    for (Field& input : node.inputs) {
      const std::uint64_t before = input.hash();
      input = swapped(input);
      changed = changed || input.hash() != before;
    }
    if (changed) remade[original->hash] = makeField(std::move(node)).node;
  }
  return swapped(field);
}

}  // namespace skerry
