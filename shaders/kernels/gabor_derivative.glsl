// K.jpg's erosion without stripes: each octave is the derivative of a gradient noise across the
// slope, which has streaks down it. Creases run where that is zero, and turn the next octave toward
// them.

#include "lib/lattice_hash.glsl"
#include "lib/gabor.glsl"

// Of the noise Σ room⁴·(g·d) along a unit vector, and the derivative of that. Both reach about ±1.
struct Derivatives {
  Real first;
  Real second;
};

KERNEL Derivatives derivativesAlong(CONTEXT, Octave octave, Gradient across) {
  precise Real shift = readInput(at, 4);
  precise Real shiftEast = shift * across.x;
  precise Real shiftNorth = shift * across.y;
  Wide u = latticeU(moveBy(positionX(at), shiftEast), octave);
  Wide v = latticeV(moveBy(positionY(at), shiftNorth), octave);
  precise Derivatives sums;
  sums.first = 0.0f;
  sums.second = 0.0f;
  for (int j = 0; j < 3; ++j) {
    UNROLL for (int k = 0; k < 3; ++k) {
      Bits hash = pivotHash(u.high + (uint(k) - 1u), v.high + (uint(j) - 1u), octave);
      precise Pivot pivot = makePivot(hash);
      precise Real east = fractionOf(u.low) - (float(k) - 0.5f) - pivot.east;
      precise Real north = fractionOf(v.low) - (float(j) - 0.5f) - pivot.north;
      precise Real room = squaredReach - squaredNorm(east, north);
      room = maxOf(room, 0.0f);
      // Every gradient points across the slope, one way or the other, which doubles the anisotropy.
      precise Real along = east * across.x + north * across.y;
      precise Real squared = along * along;
      precise Real weight = flipSign(room, hash) * room;
      sums.first = sums.first + weight * room * (room - 8.0f * squared);
      sums.second = sums.second + weight * along * (2.0f * squared - room);
    }
  }
  sums.first = sums.first * 0.16f;
  sums.second = sums.second * 0.8f;
  return sums;
}

KERNEL void run(CONTEXT) {
  precise Erosion erosion = startErosion(WITH_CONTEXT);
  precise Real ridge = 0.0f;
  precise float share = 0.55f;
  int count = anyLane(isEroded(WITH_CONTEXT)) ? visibleOctaves(WITH_CONTEXT) : 0;
  for (int index = 0; index < count; ++index) {
    precise Real squared = squaredNorm(erosion.uphillEast, erosion.uphillNorth) + 1e-12f;
    precise Gradient across;
    across.x = -erosion.uphillNorth * inverseRoot(squared);
    across.y = erosion.uphillEast * inverseRoot(squared);
    precise Derivatives noise = derivativesAlong(WITH_CONTEXT, args.octaves[index], across);

    squared = squaredNorm(noise.first, noise.second) + args.softness * args.softness;
    precise Real level = noise.first * inverseRoot(squared);
    precise Real value = 2.0f * absOf(level) - 1.0f;
    erosion.change =
        erosion.change + args.octaves[index].amplitude * lerp(erosion.target, value, erosion.mask);
    ridge = ridge + share * lerp(erosion.ridge, value, erosion.mask);
    share = share * 0.55f;

    precise Real turn = level * noise.second * inverseRoot(squared) * args.octaves[index].steering;
    turn = turn * 0.5f;
    erosion.uphillEast = erosion.uphillEast + turn * across.x;
    erosion.uphillNorth = erosion.uphillNorth + turn * across.y;
  }
  finishErosion(WITH_CONTEXT, erosion, ridge);
}
