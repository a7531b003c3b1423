#pragma once

#include <filesystem>

#include "lab/scene/scene.h"

namespace skerry {

/// Where a scene lies in a picture: its point p is at pixel origin + p·scale.
struct Framing {
  int width = 0;
  int height = 0;
  Vec2 origin;
  double scale = 1;
};

/// The whole scene, as large as fits, in the middle.
Framing fitted(const Scene& scene, int width, int height);

/// RGB. Any thread may call these. They throw Failure.
Picture paintScene(const Scene& scene, const Framing& framing);
std::string sceneAsSvg(const Scene& scene);

inline constexpr int widestScenePixels = 8192;

/// The size of the picture that saveScene() writes.
Framing savedFraming(const Scene& scene, int widthPixels);

/// Saves atomically. A PNG or JPEG is `widthPixels` wide, or at 0, twice the scene's own width.
void saveScene(const Scene& scene, const std::filesystem::path& file, int widthPixels = 0);

}  // namespace skerry
