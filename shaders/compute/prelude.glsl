// The per-sample types of kernel texts as GLSL scalars: one invocation is one lane.

#define Real float
#define Bits uint
#define Mask bool

#define KERNEL
#define UNROLL
#define UNUSED(name) name
#define BY_REFERENCE(Type) Type
#define BIND_ARGS layout(std430, binding = 0) readonly buffer Arguments { Args args; };
#define CONTEXT Site at
#define WITH_CONTEXT at
#define TABLE8(name, a, b, c, d, e, f, g, h) const float name[8] = float[8](a, b, c, d, e, f, g, h)
#define lookup8(table, index) table[index]
#define lookup12(table, index) table[index]
#define signedLookup8(table, pick, signBit) flipSign(table[(pick) >> 29], (pick) << (31 - signBit))

layout(local_size_x = GROUP_SIZE) in;

// The high and low half of each x, then of each y.
layout(std430, binding = 1) readonly buffer Coordinates { uint coordinates[]; };
layout(std430, binding = 2) readonly buffer Table { uint tableWords[]; };
// Every register of the program, as bit patterns.
layout(std430, binding = 3) buffer Planes { uint planes[]; };

// src/gpu/compute_layout.cpp fills this.
layout(std140, binding = 4) uniform Batch {
  // High and low half of x, then of y.
  uvec4 batchShift;
  // First column, first row, end column.
  uvec3 batchWindow;
  uint batchWidth;
  uvec4 inputStarts[MAX_INPUTS / 4];
  uvec4 outputStarts[MAX_OUTPUTS / 4];
  uint batchIsGrid;
  float batchDetail;
};

float select(bool mask, float yes, float no) { return mask ? yes : no; }
uint select(bool mask, uint yes, uint no) { return mask ? yes : no; }
bool anyLane(bool mask) { return mask; }
uint firstLane(bool mask, uint value) { return value; }
float minOf(float a, float b) { return a < b ? a : b; }
float maxOf(float a, float b) { return a > b ? a : b; }
float absOf(float value) { return abs(value); }
float floorOf(float value) { return floor(value); }

float toReal(uint whole) { return float(int(whole)); }
uint toBits(float whole) { return uint(int(whole)); }
float asReal(uint pattern) { return uintBitsToFloat(pattern); }
uint asBits(float value) { return floatBitsToUint(value); }

uint multiplyHigh(uint a, uint b) {
  uint high, low;
  umulExtended(a, b, high, low);
  return high;
}

uint plusOneWhere(bool mask, uint value) { return mask ? value + 1u : value; }

void multiplyMiddle(uint aHigh, uint aLow, uint bHigh, uint bLow, out uint high, out uint low) {
  uint firstCarry, secondCarry;
  low = uaddCarry(uaddCarry(aLow * bHigh, aHigh * bLow, firstCarry), multiplyHigh(aLow, bLow),
                  secondCarry);
  high = multiplyHigh(aLow, bHigh) + multiplyHigh(aHigh, bLow) + firstCarry + secondCarry;
}

#include "lib/math.glsl"
#include "lib/wide.glsl"

struct Site {
  uint column;
  uint row;
  uint index;
};

Wide coordinate(uint index, uvec2 shift) {
  return addWide(makeWide(coordinates[2u * index], coordinates[2u * index + 1u]),
                 makeWide(shift.x, shift.y));
}

Wide positionX(Site at) { return coordinate(at.column, batchShift.xy); }
Wide positionY(Site at) {
  return coordinate(batchWidth + (batchIsGrid != 0u ? at.row : at.column), batchShift.zw);
}
uint columnIndex(Site at) { return at.column; }
uint rowIndex(Site at) { return at.row; }
float detailMetres(Site at) { return batchDetail; }

float readInput(Site at, int slot) { return asReal(planes[inputStarts[slot >> 2][slot & 3] + at.index]); }

void writeOutput(Site at, int slot, float value) {
  uint pattern = asBits(value);
  planes[outputStarts[slot >> 2][slot & 3] + at.index] = pattern == 0x80000000u ? 0u : pattern;
}

void writeWhere(Site at, int slot, bool mask, float value) {
  if (mask) writeOutput(at, slot, value);
}

uint gatherBits(Site at, uint index) { return tableWords[index]; }
float gatherReal(Site at, uint index) { return asReal(tableWords[index]); }
uint tableBits(Site at, uint index) { return tableWords[index]; }
float tableReal(Site at, uint index) { return asReal(tableWords[index]); }
