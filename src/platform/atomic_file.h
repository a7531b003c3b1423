#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <span>
#include <string_view>
#include <system_error>

#include "platform/native_file.h"

namespace skerry {

/// A file that appears under its name only once it is whole. Until commit() the bytes go to a
/// hidden neighbour, which the destructor removes. If the process is killed instead, the next
/// writer of the same file removes it. Every method throws Failure, naming the file and the cause.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  const std::filesystem::path& path() const { return path_; }
  /// Where the bytes are until commit().
  const std::filesystem::path& draftPath() const { return draft_; }

  void write(std::span<const std::uint8_t> bytes);
  void write(std::string_view text);
  std::uint64_t position() const { return position_; }
  void seek(std::uint64_t position) { position_ = position; }

  /// Waits until the disk has the bytes, after which a full disk cannot make commit() fail.
  void flush();

  /// Replaces any earlier file, keeping its permissions and any symbolic link to it.
  void commit();

 private:
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail(std::error_code problem) const;
  /// Opens `draft_`, or returns false if another writer has it.
  bool claimDraft(bool replaces);

  std::filesystem::path path_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  NativeFile file_ = noFile;
  std::uint64_t position_ = 0;
};

/// Files that belong together: none replaces an earlier one until all are on the disk.
class FileSet {
 public:
  AtomicFile& add(const std::filesystem::path& path);
  const std::deque<AtomicFile>& files() const { return files_; }
  void commit();

 private:
  std::deque<AtomicFile> files_;
};

/// Writes a whole file through AtomicFile.
void saveFile(const std::filesystem::path& path, std::string_view content);

}  // namespace skerry
