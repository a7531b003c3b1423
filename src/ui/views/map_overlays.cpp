#include "ui/views/map_overlays.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

void drawPeakMark(Vec2 at) {
  for (const auto& [radius, ink] : {std::pair{px(9), theme::backdrop}, {px(6), theme::warning}}) {
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(at + Vec2{0, -1} * radius),
                                                  im(at + Vec2{0.87, 0.5} * radius),
                                                  im(at + Vec2{-0.87, 0.5} * radius), ink);
  }
}

// Marks fade as they crowd together, and there is a limit to how many a frame can take.
void drawMarks(const Overlay& overlay, const OverlayKind& kind, const MapFrame& frame) {
  const double gapPixels =
      overlay.spacingMetres > 0 ? overlay.spacingMetres / frame.camera.metresPerPixel() : px(800);
  const double strength = std::clamp(gapPixels / px(22), 0.2, 1.0);
  int budget = 45'000;
  const Box near = grown(frame.box, std::min<double>(5 * gapPixels, px(4000)));
  const Ink ink = kind.color ? inkOf(kind.color->packed())
                             : inkOf(0xffffff, static_cast<unsigned>(150 * strength));
  for (const auto& [from, to] : overlay.lines) {
    const Vec2 start = frame.toScreen(from);
    if (!contains(near, start) || --budget < 0) continue;
    drawLine(start, frame.toScreen(to), ink, kind.color ? px(1.6) : 1);
  }
  for (const Vec2 point : overlay.points) {
    const Vec2 at = frame.toScreen(point);
    if (!contains(frame.box, at) || --budget < 0) continue;
    if (kind.mark == OverlayKind::Mark::Peak) {
      drawPeakMark(at);
    } else {
      fillBox(grown({at, at}, std::max(0.5, px(1.6) * strength)),
              inkOf(0xffffff, static_cast<unsigned>(120 + 135 * strength)));
    }
  }
}

}  // namespace

void drawChunkOverlay(const TileStream& stream, const TileView& view, const MapFrame& frame) {
  const Chunk current = Chunk::containing(view.camera.center(), view.level());
  for (const Chunk& chunk : stream.visibleChunks()) {
    const Box box = frame.toScreen(chunk.area());
    if (!stream.isLoaded(chunk)) fillBox(box, inkOf(0xf2b84b, 50));
    strokeBox(box, inkOf(0xffffff, 70));
  }
  const Box lit = frame.toScreen(current.area());
  fillBox(lit, theme::accentWash);
  strokeBox(lit, theme::accent, 0, px(2));
  markLandmark("current chunk", lit);
  drawTag(lit.low + Vec2{px(5), px(5)}, align::topLeft,
          std::to_string(current.x) + ", " + std::to_string(current.y));

  const Vec2 walker = centerOf(frame.box);
  strokeCircle(walker, view.renderDistance * sizeOf(lit).x, theme::white, px(1.5));
  fillDisc(walker, px(7), theme::shadow);
  fillDisc(walker, px(6), theme::white);
  fillDisc(walker, px(4), inkOf(0xe5484d));
}

LayerOverlays::LayerOverlays(Workers& workers) {
  for (const LayerType& type : layerTypes()) {
    for (const OverlayKind& kind : type.overlays) {
      entries_.push_back({&type, &kind, Query<Overlay>(workers)});
    }
  }
}

void LayerOverlays::drawMenuRows(const Session& session) {
  for (Entry& entry : entries_) {
    if (entry.kind == entry.type->overlays.data()) {
      rule();
      menuHeading(displayName(entry.type->name));
    }
    const bool exists = session.editor.wholePlan().hasOverlay(entry.kind->name);
    if (menuRow(entry.kind->name,
                {.checked = entry.shown, .enabled = exists, .keepsMenuOpen = true})) {
      entry.shown = !entry.shown;
    }
  }
}

void LayerOverlays::draw(const Session& session, const MapFrame& frame) {
  if (!session.shown) return;
  // Whole chunks of a coarse level, so that a small pan asks for nothing new.
  const int level = chunkLevel(frame.camera.metresPerPixel());
  const Chunk first = Chunk::containing(frame.camera.visible().low, level + 1);
  const Chunk last = Chunk::containing(frame.camera.visible().high, level + 1);
  const double detail = std::ldexp(px(3), level);
  for (Entry& entry : entries_) {
    if (!entry.shown) continue;
    const Overlay* overlay =
        entry.found.ask(hashOf(session.shown->key, level, first.x, first.y, last.x, last.y),
                        [plan = session.shown->plan, cpu = session.editor.processors().cpu,
                         box = Box{first.area().low, last.area().high}, kind = entry.kind,
                         detail] { return plan->overlay(kind->name, box, detail, *cpu); });
    if (!overlay || (overlay->lines.empty() && overlay->points.empty())) continue;
    drawMarks(*overlay, *entry.kind, frame);
    markLandmark("overlay marks:" + entry.kind->name, frame.box);
  }
}

void ScatterMarks::draw(const Session& session, const MapFrame& frame) {
  if (!shown || !session.shown || session.shown->plan->scatters().empty()) return;
  const int level = chunkLevel(frame.camera.metresPerPixel());
  const double leastMetres = std::ldexp(0.7, level);
  const std::vector<Scatter>& layers = session.shown->plan->scatters();
  if (std::all_of(layers.begin(), layers.end(),
                  [&](const Scatter& layer) { return layer.sizeMetres < leastMetres; })) {
    drawTag({centerOf(frame.box).x, frame.box.high.y - px(10)}, {0.5, 1},
            "Zoom in to see trees and rocks", theme::muted);
    return;
  }
  const Chunk first = Chunk::containing(frame.camera.visible().low, level);
  const Chunk last = Chunk::containing(frame.camera.visible().high, level);
  // By the level alone, so that panning does not change which are shown.
  const double side = std::ldexp(std::sqrt(sizeOf(frame.box).x * sizeOf(frame.box).y), level);
  const auto find = [terrain = *session.shown, box = Box{first.area().low, last.area().high},
                     leastMetres, side] {
    const ScatterSampler sampler(*terrain.plan);
    const double mostCandidates = 60'000 / std::sqrt(static_cast<double>(sampler.layers().size()));
    std::vector<ScatterItem> all;
    for (int layer = 0; layer < std::ssize(sampler.layers()); ++layer) {
      const double limit = sampler.rankLimit(layer, side, mostCandidates, leastMetres);
      const std::vector<ScatterItem> items = sampler.itemsIn(layer, box, *terrain.backend, limit);
      all.insert(all.end(), items.begin(), items.end());
    }
    return all;
  };
  const auto* items =
      found_.ask(hashOf(session.shown->key, level, first.x, first.y, last.x, last.y, side), find);
  if (!items) return;

  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const ScatterItem& item : *items) {
    const Vec2 at = frame.toScreen(item.place);
    const double radius = item.size *
                          (item.kind == ScatterKind::Rock ? 0.5
                           : item.isConifer()             ? 0.24
                                                          : 0.32) /
                          frame.camera.metresPerPixel();
    if (!contains(grown(frame.box, radius), at)) continue;
    if (radius < 1.5) {
      fillBox(grown({at, at}, std::max(radius * 0.9, 0.5)),
              inkOf(item.color(), radius < 0.5 ? 170 : 255));
      continue;
    }
    const int corners = static_cast<int>(std::clamp(2 * radius, 6.0, 32.0));
    const auto disc = [&](double shift, double share, Ink ink) {
      list.AddCircleFilled(im(at + Vec2{shift, shift} * radius), static_cast<float>(share * radius),
                           ink, corners);
    };
    disc(0.35, 1.05, inkOf(0x04120a, 130));
    disc(0, 1, inkOf(item.color()));
    if (radius > 3) disc(-0.22, 0.6, inkOf(0xffffe0, 28));
  }
  if (!items->empty()) markLandmark("scatter marks", frame.box);
}

}  // namespace skerry
