// What the erosion styles share. Gullies are stripes of Gabor noise (Lagae et al., 2009) turned to
// run down the slope, as K.jpg proposed. Each lattice cell holds one pivot, about which its stripes
// turn, so that a change of direction shifts their phase only a little.
//
// Inputs: the height; the guide; the guide a short way east and north; and how many metres to shift
// the stripes sideways, so that ridges wander.
// Outputs: the eroded height, and the ridge map.

const int maxOctaves = 12;
// A pivot lies within a quarter cell of its cell's middle and reaches 1.25 cells, so 3×3 cells hold
// all that count.
const float squaredReach = 1.5625f;
// Stripes per lattice cell.
const float cyclesPerCell = 0.8f;

struct Octave {
  UniformWide rate;
  UniformWide offsetU;
  UniformWide offsetV;
  Repeat repeatU;
  Repeat repeatV;
  float wavelength;
  float turnsPerMetre;
  float amplitude;
  // How hard this octave's gullies turn the next one's.
  float steering;
  // Where the directions of the pivots lie in the table, for the styles that have one.
  uint columnStart;
  uint rowStart;
  uint rowStride;
};

struct Args {
  int octaveCount;
  uint braided;
  uint multiplies;
  float inverseTapStep;
  float inverseFullSlope;
  float valleyHeight;
  float inverseHeightSpan;
  // What flat peaks rise to and flat valleys sink to, in amplitudes.
  float peakTarget;
  float valleyTarget;
  float softness;
  float sharpness;
  // How quickly finer octaves return beside a coarser one's ridges and creases.
  float recovery;
  float seaLevel;
  // Zero to erode the sea bed too.
  float inverseShoreFade;
  Octave octaves[maxOctaves];
};
BIND_ARGS

KERNEL Wide latticeU(Wide x, Octave octave) {
  return addWide(toLattice(x, octave.rate), widen(octave.offsetU));
}

KERNEL Wide latticeV(Wide y, Octave octave) {
  return addWide(toLattice(y, octave.rate), widen(octave.offsetV));
}

KERNEL Bits pivotHash(Bits cellU, Bits cellV, Octave octave) {
  return fullHash(repeated(cellU, octave.repeatU) * keyStepU,
                  repeated(cellV, octave.repeatV) * keyStepV);
}

struct Pivot {
  // From the middle of its cell, in cells.
  Real east;
  Real north;
  // In turns.
  Real phase;
};

KERNEL Pivot makePivot(Bits hash) {
  precise Pivot pivot;
  pivot.east = toReal(hash & 1023u) * 0.00048828125f - 0.25f;
  pivot.north = toReal((hash >> 10) & 1023u) * 0.00048828125f - 0.25f;
  pivot.phase = toReal(hash >> 20) * 0.000244140625f;
  return pivot;
}

// Weighted sums of stripes. With s and c the sine and cosine of half the phase, the stripe's cosine
// is 1 − 2s² and its sine is 2sc, and half angles need only short polynomials.
struct StripeSums {
  Real weight;
  Real sineSquared;
  Real sineCosine;
};

KERNEL StripeSums noStripes() {
  precise StripeSums sums;
  sums.weight = 0.0f;
  sums.sineSquared = 0.0f;
  sums.sineCosine = 0.0f;
  return sums;
}

// `room` is the squared reach less the squared distance. The polynomials are good to 1e-3, and meet
// exactly at half a turn.
KERNEL StripeSums addStripe(StripeSums sums, Real room, Real turns) {
  precise Real raised = turns + 0.5f;
  precise Real phase = turns - floorOf(raised);
  precise Real squared = phase * phase;
  precise Real sine = phase * (3.14058f + squared * (-5.13578f + squared * 2.29384f));
  precise Real cosine = (0.25f - squared) * (3.99760f - 3.46560f * squared);
  precise Real falloff = select(room > 0.001f, room, 0.0f);
  precise Real weight = falloff * falloff;
  precise Real weightedSine = weight * sine;
  precise StripeSums result;
  result.weight = sums.weight + weight;
  result.sineSquared = sums.sineSquared + weightedSine * sine;
  result.sineCosine = sums.sineCosine + weightedSine * cosine;
  return result;
}

struct Stripe {
  Real cosine;
  Real sine;
};

// Brings the blend back to about unit length. Gullies then keep their depth, and fork where it
// vanishes.
KERNEL Stripe normalisedStripe(StripeSums sums, float softness) {
  precise Real cosine = sums.weight - 2.0f * sums.sineSquared;
  precise Real sine = 2.0f * sums.sineCosine;
  precise Real cushion = softness * sums.weight;
  precise Real squared = cosine * cosine + sine * sine + cushion * cushion;
  precise Real scale = inverseRoot(squared);
  precise Stripe stripe;
  stripe.cosine = cosine * scale;
  stripe.sine = sine * scale;
  return stripe;
}

struct Erosion {
  // Points up the slope, gullies included.
  Real uphillEast;
  Real uphillNorth;
  // The last octave's value, which finer ones repeat where `mask` is 0.
  Real target;
  Real mask;
  Real ridge;
  Real ridgeMask;
  // In metres.
  Real change;
};

// Flat ground has no direction, so there the stripes give way to "ridge" if it is high and to
// "valley" if it is low.
KERNEL Erosion startErosion(CONTEXT) {
  precise Real guide = readInput(at, 1);
  precise Real slopeEast = (readInput(at, 2) - guide) * args.inverseTapStep;
  precise Real slopeNorth = (readInput(at, 3) - guide) * args.inverseTapStep;
  precise Real squared = squaredNorm(slopeEast, slopeNorth) + 1e-12f;
  precise Real inverseSlope = inverseRoot(squared);
  precise Real steepness = squared * inverseSlope * args.inverseFullSlope;
  precise Real altitude = 2.0f * ramp(guide, args.valleyHeight, args.inverseHeightSpan) - 1.0f;
  precise Real lowness = 0.5f - altitude;

  precise Erosion erosion;
  erosion.uphillEast = slopeEast * inverseSlope;
  erosion.uphillNorth = slopeNorth * inverseSlope;
  erosion.mask = easeOut(steepness) * (1.0f - saturate(lowness) * (1.0f - saturate(steepness)));
  erosion.target = altitude * select(altitude > 0.0f, args.peakTarget, args.valleyTarget);
  erosion.ridge = altitude;
  erosion.ridgeMask = erosion.mask;
  erosion.change = 0.0f;
  return erosion;
}

// A view leaves out octaves that its pixels cannot show.
KERNEL int visibleOctaves(CONTEXT) {
  precise float finest = 2.0f * detailMetres(at);
  int count = args.octaveCount;
  while (count > 1 && args.octaves[count - 1].wavelength < finest) --count;
  return count;
}

// What those octaves would add on average, in metres. Where the mask is 1 they cut about as much as
// they raise, and elsewhere they repeat the target.
KERNEL Real hiddenChange(CONTEXT, Erosion erosion) {
  precise float amplitude = 0.0f;
  for (int index = visibleOctaves(WITH_CONTEXT); index < args.octaveCount; ++index) {
    amplitude = amplitude + args.octaves[index].amplitude;
  }
  precise Real change = amplitude * erosion.target * (1.0f - erosion.mask);
  return change;
}

// Elsewhere the shore fade leaves nothing of the octaves, so they need not be worked out.
KERNEL Mask isEroded(CONTEXT) {
  precise float shore = args.inverseShoreFade > 0.0f ? args.seaLevel : -1e30f;
  return readInput(at, 0) > shore;
}

KERNEL void finishErosion(CONTEXT, Erosion erosion, Real fullRidge) {
  precise Real height = readInput(at, 0);
  precise Real change = erosion.change + hiddenChange(WITH_CONTEXT, erosion);
  precise Real ridge = fullRidge;
  if (args.multiplies != 0u) {
    precise Real altitude = (height - args.valleyHeight) * args.inverseHeightSpan;
    change = change * maxOf(altitude, 0.0f);
  }
  if (args.inverseShoreFade > 0.0f) {
    precise Real fade = smoothRamp(height, args.seaLevel, args.inverseShoreFade);
    change = change * fade;
    ridge = ridge * fade;
    // Cuts level off short of sea level, so the coast stays where it was.
    precise Real headroom = (height - args.seaLevel) * 0.8f;
    precise Real squared = squaredNorm(headroom, change) + 1e-12f;
    precise Real limited = change * absOf(headroom) * inverseRoot(squared);
    change = select(change < 0.0f, limited, change);
  }
  precise Real eroded = height + change;
  writeOutput(at, 0, tamed(eroded));
  writeOutput(at, 1, tamed(clampTo(ridge, -1.0f, 1.0f)));
}
