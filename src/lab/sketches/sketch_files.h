#pragma once

#include <filesystem>

#include "lab/scene/scene.h"

namespace skerry {

/// Whether saving needs flattened() first.
bool needsFlattening(const Scene& scene, const std::filesystem::path& file);

/// The scene with its solid drawn as a picture, for a file of this width. An OpenGL 3.3 context
/// must be current.
Scene flattened(Scene scene, int widthPixels);

/// As saveScene(), but a .csv file gets the scene's table, and .obj and .glb its solid.
void saveSketch(const Scene& scene, const std::filesystem::path& file, int widthPixels = 0);

}  // namespace skerry
