// How a kernel on the CPU reaches its batch. Included by both C++ preludes.

#include "lib/math.glsl"
#include "lib/wide.glsl"

/// The lanes that start at one column of one row.
struct Site {
  const Batch* batch;
  int column;
  int row;
};

KERNEL Wide shifted(Bits high, Bits low, Coordinate shift) {
  return addWide(makeWide(high, low),
                 makeWide(static_cast<uint>(shift >> 32), static_cast<uint>(shift)));
}

/// The y of one row in each lane.
KERNEL Wide rowPositions(const Batch& batch, int firstRow) {
  return shifted(loadLanes(batch.y.high + firstRow), loadLanes(batch.y.low + firstRow),
                 batch.shift.y);
}

KERNEL Wide positionX(const Site& at) {
  const Batch& batch = *at.batch;
  return shifted(loadLanes(batch.x.high + at.column), loadLanes(batch.x.low + at.column),
                 batch.shift.x);
}

KERNEL Wide positionY(const Site& at) {
  const Batch& batch = *at.batch;
  if (!batch.isGrid) return rowPositions(batch, at.column);
  return shifted(batch.y.high[at.row], batch.y.low[at.row], batch.shift.y);
}

KERNEL Bits columnIndex(const Site& at) {
  return laneNumbers() + static_cast<uint>(at.column);
}

KERNEL Bits rowIndex(const Site& at) {
  return static_cast<uint>(at.row);
}

KERNEL float detailMetres(const Site& at) {
  return at.batch->detailMetres;
}

KERNEL float* address(const Site& at, const Plane& plane) {
  return plane.values + at.row * plane.stride + at.column;
}

KERNEL Real readInput(const Site& at, int slot) {
  return loadLanes(address(at, at.batch->inputs[slot]));
}

// Adding zero turns −0 into +0, the one bit on which processors may disagree.
KERNEL void writeOutput(const Site& at, int slot, Real value) {
  storeLanes(value + 0.0F, address(at, at.batch->outputs[slot]));
}

KERNEL void writeWhere(const Site& at, int slot, Mask mask, Real value) {
  writeOutput(at, slot, select(mask, value, loadLanes(address(at, at.batch->outputs[slot]))));
}

KERNEL Bits gatherBits(const Site& at, Bits index) {
  return gatherLanes(at.batch->table, index);
}

KERNEL Real gatherReal(const Site& at, Bits index) {
  return asReal(gatherBits(at, index));
}

KERNEL uint tableBits(const Site& at, uint index) {
  return at.batch->table[index];
}

KERNEL float tableReal(const Site& at, uint index) {
  return std::bit_cast<float>(tableBits(at, index));
}
