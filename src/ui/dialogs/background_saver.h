#pragma once

#include "ui/session/session.h"

namespace skerry {

/// Asks for a name that ends in one of `extensions`, and has a worker call `save` with it.
class BackgroundSaver {
 public:
  explicit BackgroundSaver(Workers& workers) : job_(workers) {}

  void browse(Session& session, const std::string& stem, std::vector<std::string> extensions,
              const std::function<void(const std::filesystem::path&)>& save);
  /// The same, but `prepare` is called first, on this thread, and returns what the worker does.
  void browseAndPrepare(
      Session& session, const std::string& stem, std::vector<std::string> extensions,
      const std::function<std::function<void()>(const std::filesystem::path&)>& prepare);
  /// Call in every frame. Reports how the saving went.
  void update(Notices& notices);

 private:
  Query<std::string> job_;
  std::function<std::string()> pending_;
  std::uint64_t count_ = 0;
};

}  // namespace skerry
