#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "platform/native_file.h"

namespace skerry {

/// Claims on names within one folder, between processes and within one. Holders of a name must all
/// give the same purpose, as the shards of one export do. The system lets go however a process
/// ends. Where the folder or its file system allows no locks, every claim succeeds.
class NameClaims {
 public:
  /// While any are held, the folder has a hidden file for them.
  explicit NameClaims(const std::filesystem::path& folder);
  NameClaims(const NameClaims&) = delete;
  NameClaims& operator=(const NameClaims&) = delete;
  ~NameClaims();

  /// Returns false if someone holds the name for another purpose.
  bool tryToClaim(std::string_view name, std::string_view purpose);

 private:
  enum class Hold { None, Shared, Alone };
  static constexpr const char* fileName = ".skerry.lock";
  static constexpr std::uint64_t turnByte = 0;

  /// Waits for it. False if the file system has no locks.
  bool lockByte(std::uint64_t byte, Hold hold) const;
  bool othersHold(std::uint64_t first, std::uint64_t end) const;

  std::filesystem::path path_;
  NativeFile file_ = noFile;
};

}  // namespace skerry
