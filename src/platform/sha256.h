#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace skerry {

/// By the system's own library: OpenSSL, or BCrypt on Windows.
class Sha256 {
 public:
  using Digest = std::array<std::uint8_t, 32>;

  /// Throws Failure.
  Sha256();
  Sha256(const Sha256&) = delete;
  Sha256& operator=(const Sha256&) = delete;
  ~Sha256();

  /// Less than 4 GiB at a time.
  void add(std::string_view bytes);
  /// Of what was added since the last call.
  Digest finish();

 private:
  void* context_ = nullptr;
};

}  // namespace skerry
