#include "kernels/crags.h"

#include "engine/core/hash.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/detail/land_form.h"

namespace skerry {
namespace {

constexpr double finestBlockMetres = 1.2;
// Not a whole number, so that the lattices never line up.
constexpr double blockRatio = 2.7;

void buildCrags(LayerContext& layer) {
  namespace crags = kernels::crags;
  const Settings& settings = layer.settings();
  const LandForm land(layer);
  const double size = land.sizeOf("size", 0.11);
  const double strength = settings.number("strength");
  const double rounding = std::max(size * strength / 28, 1e-4);
  const double slope = slopeOfDegrees(settings.number("slope"));
  crags::Args args{uniformReal(slope), uniformReal(1 / slope), uniformReal(rounding),
                   uniformReal(1 / rounding)};
  Random offsets(layer.seed("blocks"));
  const Coordinate period = layer.world().period;
  for (double cell = size; args.octaveCount < crags::mostCragOctaves; cell /= blockRatio) {
    if (args.octaveCount > 0 && (cell < finestBlockMetres || !fitsPeriod(period, cell))) break;
    crags::CragOctave& octave = args.octaves[args.octaveCount++];
    octave = {.rate = latticeRate(cell),
              .offsetU = uniformWide(offsets.bits()),
              .offsetV = uniformWide(offsets.bits()),
              .cellMetres = static_cast<float>(cell),
              .strength = uniformReal(strength * (args.octaveCount == 1 ? 0.85 : 0.7))};
    if (period == 0) continue;
    const std::uint32_t count = lengthsInPeriod(period, cell, mostRepeatCells);
    octave.rate = latticeRate(toMetres(period) / count);
    octave.repeatU = repeatOf<crags::Repeat>(count, octave.offsetU.high);
    octave.repeatV = repeatOf<crags::Repeat>(count, octave.offsetV.high);
  }
  const Field broken = land.apply(crags::kernel, packArgs(args), 18 * size,
                                  {land.found("outcrop"), land.noise("hummocks", size / 2.5, 5)}, 2,
                                  {0, 3.1 * size * strength + 1e-3});
  land.record("outcrop", broken.sibling(1));
}

}  // namespace

LayerType cragsLayer() {
  using P = Parameter;
  ParameterTable own{
      P::number("slope", 33, {5, 80}, "degrees",
                "Rock breaks through where the land is this steep.")
          .basic("From a slope of")
          .inSubtitle("over {}"),
      P::autoMetres("size", {0.5, 1e4},
                    "Of the largest blocks. auto suits the length of the slopes.")
          .slider(3, 200)
          .basic("Block size"),
      P::number("strength", 0.7, {0, 1.5}, "", "How far the blocks stand out.").basic(),
  };
  return {.name = "crags",
          .summary = "Breaks steep ground into outcrops, ledges and cliffs.",
          .parameters = layerParameters("crags", "height", false, std::move(own)),
          .build = buildCrags,
          .alsoWrites = {"outcrop"},
          .stage = [](const Settings&) { return Stage::Detail; }};
}

}  // namespace skerry
