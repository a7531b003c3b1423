#include "ui/session/session.h"

#include "engine/core/hash.h"

namespace skerry {

const Probe* askProbe(Session& session, Vec2 position) {
  const MapCamera& camera = session.camera;
  const double detail =
      surveyDetail(camera.sizePixels().y * camera.metresPerPixel(), camera.metresPerPixel());
  const bool showsChannel = session.style.mode == MapMode::Channel;
  const std::string channel = showsChannel ? session.style.channel : std::string();
  return session.probe.ask(hashOf(session.shown->key, position.x, position.y, channel, detail),
                           [terrain = *session.shown, position, channel, detail] {
                             return probeTerrain(terrain, position, channel, detail);
                           });
}

const Histogram* askHistogram(Session& session) {
  const Box region = regionOf(session.editor.recipe());
  return session.histogram.ask(
      hashOf(session.shown->key, region.low.x, region.low.y, region.high.x),
      [terrain = *session.shown, region] { return heightHistogram(terrain, region); });
}

Box regionOf(const Recipe& recipe) {
  return squareAbout(recipe.region.get<Vec2>("center"), recipe.region.number("extent"));
}

}  // namespace skerry
