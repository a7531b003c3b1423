#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <condition_variable>
#include <filesystem>
#include <mutex>

#include "document/editor.h"
#include "engine/recipe/recipe_json.h"
#include "support/waiting.h"

namespace skerry {

inline Recipe hillsRecipe() {
  return parseRecipe(R"({"skerry": 1, "seed": 3, "layers": [
    {"id": "hills", "type": "noise", "wavelength": 3000, "amplitude": 400, "octaves": 3},
    {"id": "lift", "type": "constant", "value": 100},
    {"id": "biomes", "type": "biomes", "model": "height_bands"}]})");
}

inline Terrain terrainOf(const Recipe& recipe,
                         std::shared_ptr<const Backend> backend = std::make_shared<CpuBackend>()) {
  return makeTerrain(Plan(recipe), std::move(backend));
}

inline float heightAt(const Terrain& terrain, Vec2 place, double detailMetres = 0) {
  const Coordinate x = toCoordinate(place.x);
  const Coordinate y = toCoordinate(place.y);
  const std::string name = "height";
  return terrain.sample({&name, 1}, Samples::points({&x, 1}, {&y, 1}), detailMetres)[0][0];
}

/// The CPU, with a gate that a test can shut and a hook that can spoil its results.
class TestBackend : public Backend {
 public:
  std::function<void(const Program&, const Samples&, std::span<float* const>)> afterRun;

  std::string name() const override { return "test"; }

  void run(const Program& program, const Samples& samples, std::span<float* const> outputs,
           double detailMetres) const override {
    std::unique_lock lock(mutex_);
    opened_.wait(lock, [&] { return open_; });
    lock.unlock();
    cpu_.run(program, samples, outputs, detailMetres);
    if (afterRun) afterRun(program, samples, outputs);
  }

  void setOpen(bool open) {
    const std::scoped_lock lock(mutex_);
    open_ = open;
    opened_.notify_all();
  }

 private:
  CpuBackend cpu_;
  mutable std::mutex mutex_;
  mutable std::condition_variable opened_;
  bool open_ = true;
};

class EditorFixture : public testing::Test {
 protected:
  EditorFixture() { std::filesystem::create_directories(folder); }
  ~EditorFixture() override { std::filesystem::remove_all(folder); }

  Editor makeEditor(LoadedRecipe loaded = {.recipe = hillsRecipe(), .name = "hills"}) {
    return {std::move(loaded), {.cpu = std::make_shared<CpuBackend>(), .gpu = gpu}, workers};
  }

  static void compile(Editor& editor) {
    runFramesUntil([&] {
      editor.update();
      return editor.upToDate();
    });
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("skerry édit " + std::to_string(getpid()));
  std::shared_ptr<TestBackend> gpu = std::make_shared<TestBackend>();
  Workers workers{{}, 2};
};

}  // namespace skerry
