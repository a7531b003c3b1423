#pragma once

// The per-sample types of kernel texts as plain C++. lanes_simd.inl and
// shaders/compute/prelude.glsl define the same names; docs/kernels.md says what they mean.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "engine/kernel/kernel.h"

#include "engine/kernel/keywords_begin.h"

namespace skerry::lanes::scalar {

using uint = std::uint32_t;
using Real = float;
using Bits = std::uint32_t;
using Mask = bool;
inline constexpr int laneCount = 1;

KERNEL Real loadLanes(const float* from) {
  return *from;
}
KERNEL Bits loadLanes(const uint* from) {
  return *from;
}
KERNEL void storeLanes(Real value, float* to) {
  *to = value;
}
KERNEL void storeLanes(Bits value, uint* to) {
  *to = value;
}
KERNEL Bits laneNumbers() {
  return 0;
}

KERNEL Real select(Mask mask, Real yes, Real no) {
  return mask ? yes : no;
}
KERNEL Bits select(Mask mask, Bits yes, Bits no) {
  return mask ? yes : no;
}
KERNEL bool anyLane(Mask mask) {
  return mask;
}
KERNEL uint firstLane(Mask /*mask*/, Bits value) {
  return value;
}
KERNEL Real minOf(Real a, Real b) {
  return a < b ? a : b;
}
KERNEL Real maxOf(Real a, Real b) {
  return a > b ? a : b;
}
KERNEL Real absOf(Real value) {
  return std::fabs(value);
}
KERNEL Real floorOf(Real value) {
  return std::floor(value);
}

KERNEL Real toReal(Bits whole) {
  return static_cast<float>(static_cast<std::int32_t>(whole));
}
KERNEL Bits toBits(Real whole) {
  return static_cast<Bits>(static_cast<std::int32_t>(whole));
}
KERNEL Real asReal(Bits pattern) {
  return std::bit_cast<float>(pattern);
}
KERNEL Bits asBits(Real value) {
  return std::bit_cast<Bits>(value);
}
KERNEL Bits multiplyHigh(Bits a, uint b) {
  return static_cast<Bits>((std::uint64_t{a} * b) >> 32);
}
KERNEL Bits plusOneWhere(Mask mask, Bits value) {
  return mask ? value + 1 : value;
}
KERNEL void multiplyMiddle(Bits aHigh, Bits aLow, uint bHigh, uint bLow, Bits& high, Bits& low) {
  const std::uint64_t sum =
      std::uint64_t{aLow} * bHigh + std::uint64_t{aHigh} * bLow + multiplyHigh(aLow, bLow);
  high = static_cast<Bits>(sum >> 32);
  low = static_cast<Bits>(sum);
}

KERNEL Real lookup8(const float* table, Bits index) {
  return table[index];
}
KERNEL Real lookup12(const float* table, Bits index) {
  return table[index];
}
KERNEL Real signedLookup8(const float* table, Bits pick, int signBit) {
  return asReal(asBits(table[pick >> 29]) ^ (pick >> signBit << 31));
}
KERNEL Bits gatherLanes(const uint* table, Bits index) {
  return table[index];
}

#include "engine/kernel/site.inl"

}  // namespace skerry::lanes::scalar

#include "engine/kernel/keywords_end.h"
