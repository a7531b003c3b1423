// K.jpg's erosion, in which each pivot's stripes keep the direction that the slope has at that
// pivot. The directions come in a table. `rounded` carves where the noise is near zero, and
// `braided` where any of three noises is.

#include "lib/lattice_hash.glsl"
#include "lib/gabor.glsl"

// The phases of a pivot's three noises are unrelated.
KERNEL Real strandPhase(Bits hash, int strand) {
  return makePivot(hash * (uint(strand) * keyStepU * 2u + 1u)).phase;
}

struct Strands {
  StripeSums sums[3];
};

// From −1 in a crease to 1 between creases.
KERNEL Real carving(CONTEXT, Strands strands) {
  precise Real first = normalisedStripe(strands.sums[0], args.softness).cosine;
  precise Real clearance = absOf(first);
  if (args.braided != 0u) {
    // A smooth minimum: (Σ G⁻²)^−½, scaled to reach 1.
    precise Real second = normalisedStripe(strands.sums[1], args.softness).cosine;
    precise Real third = normalisedStripe(strands.sums[2], args.softness).cosine;
    precise Real a = first * first + 0.01f;
    precise Real b = second * second + 0.01f;
    precise Real c = third * third + 0.01f;
    precise Real pairs = a * b + b * c + c * a;
    precise Real harmonic = 3.0f * a * b * c * reciprocal(pairs);
    clearance = squareRoot(harmonic);
  }
  precise Real value = 2.0f * clearance - 1.0f;
  return value;
}

KERNEL Real octaveValue(CONTEXT, Octave octave) {
  Wide u = latticeU(positionX(at), octave);
  Wide v = latticeV(positionY(at), octave);
  Bits home = gatherBits(at, columnIndex(at) + octave.columnStart) +
              gatherBits(at, rowIndex(at) + octave.rowStart);
  precise Real shift = readInput(at, 4) * octave.turnsPerMetre;
  int strandCount = args.braided != 0u ? 3 : 1;
  precise Strands strands;
  UNROLL for (int strand = 0; strand < 3; ++strand) strands.sums[strand] = noStripes();

  for (int j = 0; j < 3; ++j) {
    for (int k = 0; k < 3; ++k) {
      uint stepU = uint(k) - 1u;
      uint stepV = uint(j) - 1u;
      Bits hash = pivotHash(u.high + stepU, v.high + stepV, octave);
      precise Pivot pivot = makePivot(hash);
      precise Real east = fractionOf(u.low) - (float(k) - 0.5f) - pivot.east;
      precise Real north = fractionOf(v.low) - (float(j) - 0.5f) - pivot.north;
      precise Real room = squaredReach - squaredNorm(east, north);
      if (!anyLane(room > 0.0f)) continue;

      // Two signed 16-bit halves: the direction across the slope.
      Bits across = gatherBits(at, home + (stepV * octave.rowStride + stepU));
      precise Real along =
          east * signedUnit(across & 0xFFFF0000u) + north * signedUnit(across << 16);
      UNROLL for (int strand = 0; strand < 3; ++strand) {
        if (strand >= strandCount) break;
        precise Real turns = along * cyclesPerCell + strandPhase(hash, strand) + shift;
        strands.sums[strand] = addStripe(strands.sums[strand], room, turns);
      }
    }
  }
  return carving(WITH_CONTEXT, strands);
}

KERNEL void run(CONTEXT) {
  precise Erosion erosion = startErosion(WITH_CONTEXT);
  precise Real ridge = 0.0f;
  precise float share = 0.55f;
  int count = anyLane(isEroded(WITH_CONTEXT)) ? visibleOctaves(WITH_CONTEXT) : 0;
  for (int index = 0; index < count; ++index) {
    precise Real value = octaveValue(WITH_CONTEXT, args.octaves[index]);
    erosion.change =
        erosion.change + args.octaves[index].amplitude * lerp(erosion.target, value, erosion.mask);
    ridge = ridge + share * lerp(erosion.ridge, value, erosion.mask);
    share = share * 0.55f;
  }
  finishErosion(WITH_CONTEXT, erosion, ridge);
}
