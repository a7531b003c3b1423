#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>

namespace skerry {

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014; constants by David Stafford).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

inline constexpr std::uint64_t goldenGamma = 0x9E3779B97F4A7C15U;

/// A running 64-bit hash, the same on every platform. It makes seeds and cache keys.
class Hash {
 public:
  template <std::integral T>
  constexpr Hash& add(T value) {
    state_ = scramble(state_ + goldenGamma + static_cast<std::uint64_t>(value));
    return *this;
  }
  constexpr Hash& add(double value) { return add(std::bit_cast<std::uint64_t>(value)); }
  constexpr Hash& add(float value) { return add(std::bit_cast<std::uint32_t>(value)); }
  constexpr Hash& add(std::string_view text) {
    for (const char letter : text) add(static_cast<unsigned char>(letter));
    return add(text.size());
  }
  constexpr Hash& add(std::span<const std::uint32_t> words) {
    for (const std::uint32_t word : words) add(word);
    return add(words.size());
  }

  constexpr std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

template <typename... Parts>
constexpr std::uint64_t hashOf(const Parts&... parts) {
  Hash hash;
  (hash.add(parts), ...);
  return hash.value();
}

/// SplitMix64. The distributions of <random> differ between standard libraries; this does not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() { return scramble(state_ += goldenGamma); }
  /// In [low, high).
  double uniform(double low = 0, double high = 1) {
    return low + (high - low) * (static_cast<double>(bits() >> 11) * 0x1p-53);
  }
  /// In [0, count).
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }

 private:
  std::uint64_t state_;
};

}  // namespace skerry
