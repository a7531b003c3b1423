#include "view3d/terrain_view.h"

#include <algorithm>
#include <chrono>

#include "gpu/framebuffer_guard.h"
#include "view3d/chunk_stream.h"
#include "view3d/frame_pacer.h"
#include "view3d/view_camera.h"
#include "view3d/view_renderer.h"

namespace skerry {
namespace {

/// How long a new chunk takes to grow out of its parent.
constexpr double emergenceSeconds = 0.3;
/// Where drawing is slow, a pause in a drag must not set off a long frame.
constexpr double restSeconds = 0.2;

double steadySeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

struct TerrainView::State {
  explicit State(Workers& workers)
      : stream(workers), camera([this](Vec2 position, double detailMetres) {
          return stream.surfaceHeight(position, detailMetres);
        }) {}

  ViewFrustum frustum() const {
    return {camera.pose(), settings.fieldOfViewDegrees, size.x,
            size.y,        settings.exaggeration,       stream.seaLevel()};
  }

  bool isSlow() const { return settings.adaptiveResolution && pacer.isSlow(); }
  bool isStale() const { return !drawn || *drawn != frustum() || drawnSettings != settings; }

  /// Whether more samples should go into the picture. A slow renderer leaves the processor to the
  /// chunks until they have all come.
  bool wantsSamples() const {
    if (isSlow()) return samples < ViewRenderer::mostSamples / 2 && stream.pending() == 0;
    return samples < ViewRenderer::mostSamples;
  }

  /// Returns whether the terrain on show has changed.
  bool updateTerrain() {
    const double now = steadySeconds();
    const double elapsed = now - std::exchange(updatedAt, now);
    const bool grew =
        stream.shown() != nullptr && stream.shown()->emerge(elapsed / emergenceSeconds);
    const bool arrived = stream.receive(frustum(), pacer.isSlow() ? 1 : 0);
    selection = stream.select(frustum());
    if (stream.shown() != nullptr) stream.shown()->light(selection, settings);
    return grew || arrived;
  }

  void drawSamples(double scale, int count) {
    const double start = steadySeconds();
    for (int sample = 0; sample < count; ++sample) {
      triangles =
          renderer.draw({*drawn, settings, stream.shown(), selection}, samples + sample, scale);
    }
    if (scale == 1) samples += count;
    glFinish();
    if (triangles > 0) pacer.record(scale, (steadySeconds() - start) / count);
  }

  void refine() {
    drawSamples(1, std::min(pacer.samplesPerFrame(), ViewRenderer::mostSamples - samples));
  }

  ChunkStream stream;
  ViewCamera camera;
  ViewRenderer renderer;
  FramePacer pacer;
  ViewSettings settings;
  glm::ivec2 size{1280, 720};
  ChunkSelection selection;
  double updatedAt = 0;

  /// What the picture shows, since when, and how many samples at full scale it holds.
  std::optional<ViewFrustum> drawn;
  ViewSettings drawnSettings;
  double changedAt = 0;
  int samples = 0;
  std::size_t triangles = 0;
};

TerrainView::TerrainView(Workers& workers) : state_(std::make_unique<State>(workers)) {}

TerrainView::~TerrainView() = default;

void TerrainView::setTerrain(const Plan& plan, std::shared_ptr<const Backend> backend) {
  state_->stream.setSource(std::make_shared<const ChunkSource>(plan, std::move(backend)));
}

void TerrainView::setSettings(const ViewSettings& settings) {
  state_->settings = clamped(settings);
  state_->camera.setSettings(state_->settings);
}

void TerrainView::advance(const ViewInput& input) {
  state_->camera.advance(input, state_->size.y);
}

void TerrainView::lookAt(Vec2 center, double extentMetres) {
  state_->camera.lookAt(center, extentMetres);
}

void TerrainView::turnTo(double headingDegrees, double pitchDegrees) {
  state_->camera.turnTo(headingDegrees, pitchDegrees);
}

Viewpoint TerrainView::viewpoint() const {
  return state_->camera.viewpoint();
}

std::optional<WorldPoint> TerrainView::pick(Vec2 pixel) const {
  if (!state_->drawn) return std::nullopt;
  const ViewFrustum& frustum = *state_->drawn;
  const FramebufferGuard guard;
  const auto depth = state_->renderer.depthAt({pixel.x / frustum.width, pixel.y / frustum.height});
  if (!depth) return std::nullopt;
  const glm::dvec3 point = frustum.eye + frustum.ray(pixel) * *depth;
  return WorldPoint{{point.x, point.y}, point.z / frustum.exaggeration};
}

std::optional<Vec2> TerrainView::project(Vec2 position) const {
  if (!state_->drawn) return std::nullopt;
  const ViewFrustum& frustum = *state_->drawn;
  const double height = state_->stream.surfaceHeight(position, 0) * frustum.exaggeration;
  return frustum.pixelOf({position.x, position.y, height});
}

unsigned TerrainView::render(int width, int height) {
  State& state = *state_;
  state.size = {std::max(width, 1), std::max(height, 1)};
  if (!needsFrame()) return state.renderer.picture();

  const FramebufferGuard guard;
  if (state.updateTerrain() || state.isStale()) {
    state.drawn = state.frustum();
    state.drawnSettings = state.settings;
    state.samples = 0;
    if (state.isSlow()) {
      state.drawSamples(state.pacer.draftScale(), 1);
    } else {
      state.refine();
    }
    state.changedAt = steadySeconds();
  } else if (state.wantsSamples() &&
             (!state.isSlow() || steadySeconds() - state.changedAt > restSeconds)) {
    state.refine();
  }
  return state.renderer.picture();
}

void TerrainView::pause() {
  state_->stream.pause();
}

bool TerrainView::needsFrame() const {
  const ChunkSet* shown = state_->stream.shown();
  return state_->isStale() || state_->stream.hasNews() || state_->wantsSamples() ||
         (shown != nullptr && shown->isEmerging());
}

bool TerrainView::settled() const {
  return !needsFrame() && state_->stream.pending() == 0;
}

std::string TerrainView::error() const {
  return state_->stream.error();
}

TerrainView::Statistics TerrainView::statistics() const {
  const ChunkSelection& selection = state_->selection;
  return {selection.wanted.size() - selection.missing, state_->stream.pending(), state_->triangles,
          state_->stream.bytes()};
}

}  // namespace skerry
