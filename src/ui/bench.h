#pragma once

#include "scene/scene.h"
#include "ui/view.h"

namespace skerry {

/// A workspace that is not about the recipe. It takes the whole window below the top bar.
class Bench {
 public:
  virtual ~Bench() = default;

  virtual ViewStatus draw(Session& session, const Box& box) = 0;
  /// These answer the commands Random seed, Export and Frame region.
  virtual void reseed() = 0;
  virtual void exportResult(Session& session) = 0;
  virtual void frame() = 0;
  virtual std::vector<Figure> figures() const = 0;
};

/// A label, a field and dice.
void drawSeedField(Session& session, std::uint32_t& seed);

/// Stands for the values, in a Query's key.
std::uint64_t settingsKey(const Settings& settings);

/// Asks for a name that ends in one of `extensions`, and has a worker call `save` with it.
class BenchSaver {
 public:
  explicit BenchSaver(Workers& workers) : job_(workers) {}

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
