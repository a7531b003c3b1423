// The sum of octaves at one point, on any lattice. The including file defines basis().

// Where a sample lies in an octave's lattice, and which ways are east and north there.
struct Frame {
  Place place;
  Vector east;
  Vector north;
};

KERNEL Wide termFromX(Wide x, Axis axis) {
  return addWide(toSignedLattice(x, axis.perEast), widen(axis.offset));
}

KERNEL Wide termFromY(Wide y, Axis axis) {
  return toSignedLattice(y, axis.perNorth);
}

KERNEL Frame flatFrame(CONTEXT, int octave, Wide x, Wide y) {
  precise Frame frame;
  UNROLL for (int i = 0; i < axisCount; ++i) {
    Axis axis = args.octaves[octave].axes[i];
    Wide coordinate = addWide(termFromX(x, axis), termFromY(y, axis));
    frame.place.cell.index[i] = coordinate.high;
    frame.place.fraction.along[i] = fractionOf(coordinate.low);
    frame.east.along[i] = axis.east;
    frame.north.along[i] = axis.north;
  }
  return frame;
}

// x goes round a circle on the first two axes, and y on the last two. Nothing is stretched.
KERNEL Frame torusFrame(CONTEXT, int octave, Wide x, Wide y) {
  precise Frame frame;
  precise Vector onTorus;
  UNROLL for (int i = 0; i < axisCount; ++i) {
    precise Real turns = fractionOf(toLattice(i < 2 ? x : y, args.periodRate).low);
    if (i == 0 || i == 2) turns = turns + 0.25f;
    onTorus.along[i] = sineOfTurns(turns) * args.octaves[octave].torusRadius;
    frame.east.along[i] = 0.0f;
    frame.north.along[i] = 0.0f;
    if (i < 2) frame.east.along[i] = cosineOfTurns(turns);
    if (i >= 2) frame.north.along[i] = cosineOfTurns(turns);
  }
  precise Vector lattice = skewed(onTorus, args.skew);
  UNROLL for (int i = 0; i < axisCount; ++i) {
    Wide offset = widen(args.octaves[octave].axes[i].offset);
    precise Real coordinate = lattice.along[i] + fractionOf(offset.low);
    frame.place.cell.index[i] = offset.high + toBits(floorOf(coordinate));
    precise Real fraction = coordinate - floorOf(coordinate);
    frame.place.fraction.along[i] = minOf(fraction, 0.99999988f);
  }
  return frame;
}

KERNEL Real normalised(CONTEXT, Real value) {
  precise Real result = value * args.scale + args.bias;
  return result;
}

// `share` lies in [−1, 1].
KERNEL Real octaveSignal(CONTEXT, int octave, Real share) {
  precise Real signal = share * args.octaves[octave].amplitude;
  if (args.folded != 0u) {
    signal = args.octaves[octave].foldBias + args.octaves[octave].foldFactor * absOf(signal);
  }
  return signal;
}

// A view leaves out octaves finer than its pixels, but never the first.
KERNEL int visibleOctaves(CONTEXT) {
  int count = args.octaveCount;
  while (count > 1 && args.octaves[count - 1].wavelength < detailMetres(at)) --count;
  return count;
}

KERNEL void run(CONTEXT) {
  Wide x = positionX(at);
  Wide y = positionY(at);
  if (args.warped != 0u) {
    x = moveBy(x, readInput(at, 0));
    y = moveBy(y, readInput(at, 1));
  }
  precise Gradient across;
  across.x = 0.0f;
  across.y = 0.0f;
  if (args.differentiates != 0u) across = acrossGrain(WITH_CONTEXT);

  int count = visibleOctaves(WITH_CONTEXT);
  precise Real sum = args.octaves[count - 1].finerMean;
  precise Real coarserEast = 0.0f;
  precise Real coarserNorth = 0.0f;
  for (int octave = 0; octave < count; ++octave) {
    bool onTorus = axisCount == 4 && args.octaves[octave].torusRadius > 0.0f;
    precise Frame frame;
    if (onTorus) {
      frame = torusFrame(WITH_CONTEXT, octave, x, y);
    } else {
      frame = flatFrame(WITH_CONTEXT, octave, x, y);
    }
    Level level;
    level.octave = octave;
    level.wraps = args.wraps != 0u && !onTorus;
    precise Signal noise = basis(WITH_CONTEXT, level, frame.place);
    precise Real riseEast = dotOf(noise.slope, frame.east);
    precise Real riseNorth = dotOf(noise.slope, frame.north);

    // K.jpg's anisotropy: a derivative across the grain has streaks along it.
    precise Real share = normalised(WITH_CONTEXT, noise.value);
    if (args.differentiates != 0u) {
      share = (riseEast * across.x + riseNorth * across.y) * args.slopeScale;
      share = clampTo(share, -1.0f, 1.0f);
    }
    precise Real signal = octaveSignal(WITH_CONTEXT, octave, share);

    // After Inigo Quilez: an octave fades where the coarser ones are steep. A fold is left out
    // of their slope, or finer octaves would tear along its crease.
    if (args.damped != 0u) {
      precise Real divisor = 1.0f + squaredNorm(coarserEast, coarserNorth);
      precise Real weight = reciprocal(divisor);
      signal = signal * weight;
      weight = weight * args.octaves[octave].damping;
      coarserEast = coarserEast + riseEast * weight;
      coarserNorth = coarserNorth + riseNorth * weight;
    }
    sum = sum + signal;
  }
  writeOutput(at, 0, tamed(sum));
}
