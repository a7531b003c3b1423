#include "map/comparer.h"

#include <algorithm>

#include "engine/core/hash.h"

namespace skerry {
namespace {

/// Exact values need every island's bake, so a far view is compared only around its centre.
Box comparedArea(const MapCamera& camera, const Recipe& recipe) {
  const double widest = std::max(64'000.0, 2 * recipe.region.number("extent"));
  const Vec2 size = camera.sizePixels() * camera.metresPerPixel();
  const Vec2 half = Vec2{std::min(size.x, widest), std::min(size.y, widest)} / 2;
  return {camera.center() - half, camera.center() + half};
}

}  // namespace

Comparer::Comparer(Editor& editor)
    : editor_(&editor),
      sides_{Side(editor.workers()), Side(editor.workers())},
      difference_(editor.workers()) {
  setSubject(CompareSubject::Processors);
}

void Comparer::setSubject(CompareSubject subject) {
  subject_ = editor_->processors().gpu ? subject : CompareSubject::Recipes;
}

void Comparer::pin(int side, std::optional<LoadedRecipe> recipe) {
  sides_[side].pinned = std::move(recipe);
  ++sides_[side].pinCount;
}

std::string Comparer::title(int side) const {
  if (subject_ == CompareSubject::Processors) return side == 0 ? "CPU" : "GPU";
  return sides_[side].pinned ? sides_[side].pinned->name : "Current recipe";
}

std::array<MapScene, 2> Comparer::update(const MapStyle& style, const TileView& view,
                                         double nowSeconds) {
  const std::array<std::optional<Contender>, 2> both = {contender(0), contender(1)};
  std::array<MapScene, 2> scenes;
  bool drawn = true;
  for (int side = 0; side < 2; ++side) {
    scenes[side].camera = view.camera;
    if (both[side]) {
      scenes[side] = streamScene(sides_[side].stream, both[side]->terrain, style, view, nowSeconds);
    }
    drawn = drawn && both[side] && sides_[side].stream.complete();
  }

  // Timings mean little while tiles are still being made.
  if (drawn) {
    std::string channel = style.mode == MapMode::Biomes ? "biome" : "height";
    if (style.mode == MapMode::Channel && both[0]->terrain.hasChannel(style.channel) &&
        both[1]->terrain.hasChannel(style.channel)) {
      channel = style.channel;
    }
    const Box area = comparedArea(view.camera, both[1]->recipe);
    const std::uint64_t key = hashOf(both[0]->terrain.key, both[1]->terrain.key, channel,
                                     area.low.x, area.low.y, area.high.x, area.high.y);
    difference_.ask(key, [both, channel, area, compiler = compiler_] {
      return measureDifference(*both[0], *both[1], channel, area, *compiler);
    });
  }
  complete_ = (drawn && difference_.current()) || !error().empty();
  return scenes;
}

void Comparer::pause() {
  for (Side& side : sides_) side.stream.pause();
}

std::string Comparer::error() const {
  for (const Side& side : sides_) {
    const bool usesPin = side.pinned && subject_ == CompareSubject::Recipes;
    if (usesPin && !side.compiled.error().empty()) return side.compiled.error();
    if (!side.stream.error().empty()) return side.stream.error();
  }
  return difference_.error();
}

std::optional<Contender> Comparer::contender(int side) {
  const Processors& processors = editor_->processors();
  Side& state = sides_[side];
  std::optional<Contender> result;
  if (subject_ == CompareSubject::Processors || !state.pinned) {
    result = {editor_->shownRecipe(), editor_->document().folder(), editor_->cpuTerrain()};
  } else {
    const Contender* compiled = state.compiled.ask(
        state.pinCount, [loaded = *state.pinned, compiler = compiler_, cpu = processors.cpu] {
          return Contender{loaded.recipe, loaded.folder,
                           makeTerrain(compiler->compile(loaded.recipe, loaded.folder), cpu)};
        });
    if (!state.compiled.current() || !state.compiled.error().empty()) return std::nullopt;
    result = *compiled;
  }

  const bool onGpu = subject_ == CompareSubject::Processors ? side == 1 : editor_->usesGpu();
  if (onGpu) result->terrain = onBackend(result->terrain, processors.gpu);
  return result;
}

}  // namespace skerry
