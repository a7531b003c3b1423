#include "engine/layers/detail/land_form.h"

#include "engine/core/exact_math.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/shaping/coarse_spline.h"
#include "engine/layers/watersheds/land.h"

namespace skerry {
namespace {

DetailBase detailBaseOf(const LayerContext& layer) {
  const ChannelSet& channels = layer.channels();
  DetailBase base{layer.current(), layer.current()};
  if (channels.watersheds && channels.watersheds->channel == layer.output()) {
    base.guide = channels.watersheds->eroded;
    base.slopeMetres = channels.watersheds->landscape->slopeMetres;
  } else {
    const double feature = channels.landform(layer.output()).featureMetres;
    base.slopeMetres = feature > 0 ? std::min(feature / 2, 600.0) : 300;
  }
  base.slopeMetres = std::max(base.slopeMetres, 1.0);
  return base;
}

}  // namespace

// The layers of one run see the same land. Any other layer between them may have reshaped it.
LandForm::LandForm(LayerContext& layer) : layer_(layer), base_(detailBaseOf(layer)) {
  const std::optional<DetailBase>& earlier = layer.channels().detailBase;
  if (earlier && earlier->result == layer.current().hash()) base_ = *earlier;
}

double LandForm::sizeOf(std::string_view key, double share) const {
  return layer_.settings().get<AutoNumber>(key).given.value_or(share * slopeMetres());
}

Field LandForm::noise(std::string_view purpose, double wavelengthMetres, int octaves) const {
  const Coordinate period = layer_.world().period;
  if (!fitsPeriod(period, wavelengthMetres))
    refusePeriod("its detail is too fine for so long a period");
  Fractal fractal{.basis = Basis::Perlin,
                  .variant = 1,
                  .wavelengthMetres = std::min(wavelengthMetres, wavelengthRange.high),
                  .octaves = octaves,
                  .gain = 0.55,
                  .seed = layer_.seed(purpose),
                  .period = period};
  fractal.amplitude = 1 / fractalReach(fractal);
  return fractalField(fractal);
}

Field LandForm::apply(const Kernel& kernel, Words args, double noiseMetres,
                      const std::vector<Field>& own, int outputCount, Range change) const {
  ChannelSet& channels = layer_.channels();
  const Coordinate period = layer_.world().period;
  const Field slopes = coarseSpline(guide(), slopeMetres() / 16, period);
  const Field built = fadedField(clearingSoFar(channels), constantField(1), channels.field("road"));
  std::vector<Field> inputs{layer_.current(),
                            channels.field("river"),
                            built,
                            slopes.sibling(1),
                            slopes.sibling(2),
                            slopes.sibling(3),
                            channels.field("ridge"),
                            noise("patches", noiseMetres, 5)};
  inputs.insert(inputs.end(), own.begin(), own.end());
  Field result = makeField({.kernel = &kernel,
                            .args = std::move(args),
                            .inputs = std::move(inputs),
                            .outputCount = outputCount,
                            .wrap = {period}});
  const Range before = layer_.currentBounds();
  layer_.write(result, {before.low + change.low, before.high + change.high});
  channels.detailBase = base_;
  channels.detailBase->result = layer_.current().hash();
  return result;
}

Field LandForm::found(const std::string& channel) const {
  return detailChannel(layer_.channels(), channel);
}

void LandForm::record(const std::string& channel, const Field& field) const {
  ChannelSet& channels = layer_.channels();
  channels.set(channel, layer_.masked(found(channel), field),
               {channel == "strata" ? -1.0 : 0.0, 1});
  channels.detailChannels.insert(channel);
}

Field detailChannel(const ChannelSet& channels, const std::string& name) {
  return channels.detailChannels.contains(name) ? channels.field(name) : constantField(0);
}

double slopeOfDegrees(double degrees) {
  const Vec2 along = exact::direction(degrees / 360);
  return along.y / along.x;
}

}  // namespace skerry
