#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace skerry {

/// The bytes of an image file, wherever they are kept.
class EncodedFile {
 public:
  virtual ~EncodedFile() = default;

  virtual std::uint64_t size() const = 0;
  /// Returns how many bytes it read, which is too few only at the end or on a failure.
  virtual std::size_t read(std::uint64_t offset, std::span<char> bytes) = 0;
};

class FileInMemory final : public EncodedFile {
 public:
  /// The bytes must outlive it.
  explicit FileInMemory(std::string_view bytes) : bytes_(bytes) {}

  std::uint64_t size() const override { return bytes_.size(); }
  std::size_t read(std::uint64_t offset, std::span<char> bytes) override {
    const auto first = static_cast<std::size_t>(std::min(offset, size()));
    return bytes_.copy(bytes.data(), bytes.size(), first);
  }

 private:
  std::string_view bytes_;
};

}  // namespace skerry
