// Finding a sample on one island's map. Only samples within the island's disc belong to it.

struct IslandFrame {
  // The south-west corner of the map.
  UniformWide west;
  UniformWide south;
  UniformWide cellRate;
  float radius;
  uint cells;
};

// One axis of a sample's place on the map.
struct MapAxis {
  // From the corner.
  Real metres;
  // The square of the distance from the middle.
  Real squaredOffset;
  // Always on the map, so that it is safe to gather by.
  Bits cell;
  Real fraction;
};

KERNEL MapAxis mapAxis(IslandFrame frame, UniformWide corner, Wide position) {
  Wide lattice = toLattice(subtractWide(position, widen(corner)), frame.cellRate);
  precise MapAxis axis;
  axis.metres = metresFrom(corner, position);
  precise Real offset = axis.metres - frame.radius;
  axis.squaredOffset = offset * offset;
  axis.cell = select(lattice.high < frame.cells, lattice.high, 0u);
  axis.fraction = fractionOf(lattice.low);
  return axis;
}

// The margin keeps rounding from letting in a sample that the layout counts as outside.
KERNEL Mask insideDisc(IslandFrame frame, Real squaredEast, Real squaredNorth) {
  precise Real squared = squaredEast + squaredNorth;
  precise float limit = frame.radius * frame.radius * 0.9999f;
  return squared < limit;
}
