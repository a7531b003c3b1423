#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "document/document.h"
#include "document/notices.h"
#include "engine/recipe/terrain.h"
#include "jobs/query.h"

namespace skerry {

struct Processors {
  std::shared_ptr<const CpuBackend> cpu;
  /// Null if there is none, and then `gpuProblem` says why.
  std::shared_ptr<const Backend> gpu;
  std::string gpuProblem;
  bool gpuIsSoftware = false;
};

/// The open document, the commands that change it, and the terrain that it compiles to. A command
/// that cannot be carried out leaves a notice and changes nothing.
class Editor {
 public:
  Editor(LoadedRecipe loaded, Processors processors, Workers& workers);

  Workers& workers() const { return *workers_; }
  Notices& notices() { return notices_; }
  Document& document() { return document_; }
  const Document& document() const { return document_; }
  const Recipe& recipe() const { return document_.recipe(); }

  /// Drops the document, and its history, for another.
  void open(LoadedRecipe loaded);
  /// Counts the calls of open(), so that views know when to frame the new terrain.
  int openCount() const { return openCount_; }

  /// As Document::edit(). `change` may throw InputError.
  void edit(const std::string& label, const std::function<void(Recipe&)>& change);
  /// `section` is a layer's id, "world" or "region".
  void set(const std::string& section, const std::string& key, Setting value);
  void setSeed(std::uint32_t seed);

  /// A layer with places in the world is put at `place`, and sized to suit `viewMetres`.
  void addLayer(const LayerType& type, Vec2 place, double viewMetres);
  /// Puts a layer where it works, and selects it. Its id is made unique.
  void addLayer(Layer layer, const std::string& label);
  /// Puts a type that a layer needs just above it.
  void addNeededLayer(std::size_t index);
  /// A map that Skerry exported also brings its place and its range of heights.
  void chooseFile(const std::string& id, const std::string& key, const std::filesystem::path& file);
  void duplicateLayer(const std::string& id);
  void removeLayer(const std::string& id);
  void reorderLayer(const std::string& id, std::size_t index);

  /// Null when the world's own settings are selected.
  const Layer* selectedLayer() const;
  void select(const std::string& id) { selectedId_ = fallbackId_ = id; }

  /// Solo changes what the views show, but not the document or its exports. Null if it is off.
  const Layer* soloLayer() const;
  void toggleSolo(const std::string& id);

  const Processors& processors() const { return processors_; }
  bool usesGpu() const { return usesGpu_; }
  void useGpu(bool wanted);
  /// Empty unless the bakes under way are long enough to watch.
  std::optional<int> percentBaked() const;

  /// A job for a worker: the terrain of the layers before this one.
  std::function<Terrain()> terrainAbove(const Layer& layer) const;
  /// A job for a worker: the channels that the layers before this one leave.
  std::function<std::vector<Channel>()> channelsAbove(const Layer& layer) const;
  /// A job for a worker: the median height within a layer's radius, from the layers before it.
  std::function<double()> groundUnder(const Layer& layer) const;

  /// Compiles the recipe if it has changed. Call before reading the terrain in each frame.
  void update();
  bool upToDate() const { return compiled_.current(); }
  /// Why the recipe does not compile, or nothing.
  const std::string& problem() const { return compiled_.error(); }

  /// What the views show: the last recipe that compiled, with a tint on the selected layer if that
  /// is a drawn mask. Empty if none has.
  std::optional<Terrain> terrain() const;
  /// These three need terrain().
  const Terrain& cpuTerrain() const { return compiled_.latest()->shown; }
  const Recipe& shownRecipe() const { return compiled_.latest()->shownRecipe; }
  /// The document's own plan, whatever is solo.
  const Plan& wholePlan() const { return *compiled_.latest()->whole.plan; }

 private:
  struct Compiled {
    Terrain whole;
    Terrain shown;
    Recipe shownRecipe;
  };

  const Layer* findLayer(const std::string& id) const;

  Workers* workers_;
  Processors processors_;
  Document document_;
  Notices notices_;
  std::shared_ptr<RecipeCompiler> compiler_ = std::make_shared<RecipeCompiler>();
  Query<Compiled> compiled_;
  std::string selectedId_;
  /// What is selected while undo has taken a new layer away.
  std::string fallbackId_;
  std::string soloId_;
  bool usesGpu_ = false;
  int openCount_ = 0;
};

}  // namespace skerry
