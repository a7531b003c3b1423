// The per-sample types of kernel texts as Highway vectors. Included inside a namespace, once for
// each instruction set. The operators are free functions, not friends, because GCC does not apply
// the target pragma to friends.

namespace hn = hwy::HWY_NAMESPACE;
using uint = std::uint32_t;
using RealTag = hn::ScalableTag<float>;
using BitsTag = hn::ScalableTag<uint>;
using SignedTag = hn::ScalableTag<std::int32_t>;
inline constexpr int laneCount = static_cast<int>(hn::MaxLanes(RealTag()));

template <typename Lane>
struct Lanes {
  using Vector = hn::Vec<hn::ScalableTag<Lane>>;
  Vector raw;

  // Trivial, or GCC fails to inline across target attributes.
  Lanes() = default;
  KERNEL Lanes(Vector vector) : raw(vector) {}
  // Takes only the lane's own type, so that a double or an int in a kernel does not compile.
  template <std::same_as<Lane> Uniform>
  KERNEL Lanes(Uniform value) : raw(hn::Set(hn::ScalableTag<Lane>(), value)) {}
};
using Real = Lanes<float>;
using Bits = Lanes<uint>;

struct Mask {
  hn::Mask<RealTag> raw;
};

// clang-format off
KERNEL Real operator+(Real a, Real b) { return hn::Add(a.raw, b.raw); }
KERNEL Real operator-(Real a, Real b) { return hn::Sub(a.raw, b.raw); }
KERNEL Real operator*(Real a, Real b) { return hn::Mul(a.raw, b.raw); }
KERNEL Real operator-(Real a) { return hn::Neg(a.raw); }
KERNEL Mask operator<(Real a, Real b) { return {hn::Lt(a.raw, b.raw)}; }
KERNEL Mask operator>(Real a, Real b) { return {hn::Gt(a.raw, b.raw)}; }
KERNEL Mask operator<=(Real a, Real b) { return {hn::Le(a.raw, b.raw)}; }
KERNEL Mask operator>=(Real a, Real b) { return {hn::Ge(a.raw, b.raw)}; }

KERNEL Bits operator+(Bits a, Bits b) { return hn::Add(a.raw, b.raw); }
KERNEL Bits operator-(Bits a, Bits b) { return hn::Sub(a.raw, b.raw); }
KERNEL Bits operator*(Bits a, Bits b) { return hn::Mul(a.raw, b.raw); }
KERNEL Bits operator&(Bits a, Bits b) { return hn::And(a.raw, b.raw); }
KERNEL Bits operator|(Bits a, Bits b) { return hn::Or(a.raw, b.raw); }
KERNEL Bits operator^(Bits a, Bits b) { return hn::Xor(a.raw, b.raw); }
KERNEL Bits operator<<(Bits a, int count) { return hn::ShiftLeftSame(a.raw, count); }
KERNEL Bits operator>>(Bits a, int count) { return hn::ShiftRightSame(a.raw, count); }
KERNEL Mask operator<(Bits a, Bits b) { return {hn::RebindMask(RealTag(), hn::Lt(a.raw, b.raw))}; }
KERNEL Mask operator==(Bits a, Bits b) { return {hn::RebindMask(RealTag(), hn::Eq(a.raw, b.raw))}; }

KERNEL Mask operator&&(Mask a, Mask b) { return {hn::And(a.raw, b.raw)}; }
KERNEL Mask operator||(Mask a, Mask b) { return {hn::Or(a.raw, b.raw)}; }
KERNEL Mask operator!(Mask a) { return {hn::Not(a.raw)}; }

KERNEL Real loadLanes(const float* from) { return hn::LoadU(RealTag(), from); }
KERNEL Bits loadLanes(const uint* from) { return hn::LoadU(BitsTag(), from); }
KERNEL void storeLanes(Real value, float* to) { hn::StoreU(value.raw, RealTag(), to); }
KERNEL void storeLanes(Bits value, uint* to) { hn::StoreU(value.raw, BitsTag(), to); }
KERNEL Bits laneNumbers() { return hn::Iota(BitsTag(), 0); }

KERNEL Real select(Mask mask, Real yes, Real no) {
  return hn::IfThenElse(mask.raw, yes.raw, no.raw);
}
KERNEL Bits select(Mask mask, Bits yes, Bits no) {
  return hn::IfThenElse(hn::RebindMask(BitsTag(), mask.raw), yes.raw, no.raw);
}
KERNEL bool anyLane(Mask mask) { return !hn::AllFalse(RealTag(), mask.raw); }
KERNEL Real minOf(Real a, Real b) { return hn::Min(a.raw, b.raw); }
KERNEL Real maxOf(Real a, Real b) { return hn::Max(a.raw, b.raw); }
KERNEL Real absOf(Real value) { return hn::Abs(value.raw); }
KERNEL Real floorOf(Real value) { return hn::Floor(value.raw); }

KERNEL Real toReal(Bits whole) {
  return hn::ConvertTo(RealTag(), hn::BitCast(SignedTag(), whole.raw));
}
KERNEL Bits toBits(Real whole) {
  return hn::BitCast(BitsTag(), hn::ConvertTo(SignedTag(), whole.raw));
}
KERNEL Real asReal(Bits pattern) { return hn::BitCast(RealTag(), pattern.raw); }
KERNEL Bits asBits(Real value) { return hn::BitCast(BitsTag(), value.raw); }
// clang-format on

KERNEL uint firstLane(Mask mask, Bits value) {
  uint lanes[laneCount];
  storeLanes(value, lanes);
  return lanes[hn::FindFirstTrue(RealTag(), mask.raw)];
}

KERNEL Bits multiplyHigh(Bits a, uint b) {
  const BitsTag tag;
  const auto factor = hn::Set(tag, b);
  const auto oddLanes = hn::BitCast(
      tag, hn::ShiftRight<32>(hn::BitCast(hn::Repartition<std::uint64_t, BitsTag>(), a.raw)));
  const auto evenProducts = hn::ShiftRight<32>(hn::MulEven(a.raw, factor));
  const auto oddProducts = hn::MulEven(oddLanes, factor);
  return hn::OddEven(hn::BitCast(tag, oddProducts), hn::BitCast(tag, evenProducts));
}

KERNEL Bits plusOneWhere(Mask mask, Bits value) {
#if HWY_TARGET == HWY_AVX3
  return select(mask, value + 1U, value);
#else
  return value - asBits(hn::VecFromMask(RealTag(), mask.raw));
#endif
}

// In 64-bit lanes the carries take care of themselves.
KERNEL void multiplyMiddle(Bits aHigh, Bits aLow, uint bHigh, uint bLow, Bits& high, Bits& low) {
  const BitsTag tag;
  const auto odd = [&](Bits lanes) HWY_ATTR {
    return hn::BitCast(tag, hn::ShiftRight<32>(hn::BitCast(hn::Repartition<std::uint64_t, BitsTag>(), lanes.raw)));
  };
  const auto sumOfEven = [&](Bits::Vector upper, Bits::Vector lower) HWY_ATTR {
    const auto crossed =
        hn::Add(hn::MulEven(lower, Bits(bHigh).raw), hn::MulEven(upper, Bits(bLow).raw));
    return hn::Add(crossed, hn::ShiftRight<32>(hn::MulEven(lower, Bits(bLow).raw)));
  };
  const auto evens = sumOfEven(aHigh.raw, aLow.raw);
  const auto odds = sumOfEven(odd(aHigh), odd(aLow));
  high = hn::OddEven(hn::BitCast(tag, odds), hn::BitCast(tag, hn::ShiftRight<32>(evens)));
  low = hn::OddEven(hn::BitCast(tag, hn::ShiftLeft<32>(odds)), hn::BitCast(tag, evens));
}

// A shuffle, which is many times faster than a gather.
KERNEL Real lookup8(const float* table, Bits index) {
  const RealTag tag;
  if constexpr (laneCount >= 8) {
    return hn::TableLookupLanes(hn::LoadU(tag, table), hn::IndicesFromVec(tag, index.raw));
  } else {
    const auto lanes = hn::IndicesFromVec(tag, (index & 3U).raw);
    return select((index & 4U) == 0U, Real(hn::TableLookupLanes(hn::LoadU(tag, table), lanes)),
                  Real(hn::TableLookupLanes(hn::LoadU(tag, table + 4), lanes)));
  }
}

// The table is padded to sixteen.
KERNEL Real lookup12(const float* table, Bits index) {
#if HWY_TARGET == HWY_AVX2
  // The last four entries fit a cheaper shuffle.
  const __m256 rest = _mm256_permutevar_ps(hn::LoadDup128(RealTag(), table + 8).raw, index.raw.raw);
  const __m256 first = _mm256_permutevar8x32_ps(loadLanes(table).raw.raw, index.raw.raw);
  return Real::Vector{_mm256_blendv_ps(first, rest, asReal(index << 28).raw.raw)};
#else
  if constexpr (laneCount >= 16) {
    return lookup8(table, index);
  } else {
    return select((index & 8U) == 0U, lookup8(table, index & 7U), lookup8(table + 8, index & 7U));
  }
#endif
}

KERNEL Real signedLookup8(const float* table, Bits pick, int signBit) {
  const auto withSign = [&](Bits bits) HWY_ATTR {
    return asReal(asBits(lookup8(table, bits >> 29)) ^ ((bits << (31 - signBit)) & 0x80000000U));
  };
#if HWY_TARGET == HWY_AVX3
  // All 32 answers fit two registers, which do not change in a loop. Highway 1.0 lacks this
  // shuffle.
  const Bits picks = laneNumbers() << 27;
  return Real::Vector{_mm512_permutex2var_ps(withSign(picks).raw.raw, (pick >> 27).raw.raw,
                                             withSign(picks | 0x80000000U).raw.raw)};
#else
  return withSign(pick);
#endif
}

KERNEL Bits gatherLanes(const uint* table, Bits index) {
  return hn::GatherIndex(BitsTag(), table, hn::BitCast(SignedTag(), index.raw));
}

#include "engine/kernel/site.inl"
