#include "lab/sketches/sketch_files.h"

#include <map>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "formats/model.h"
#include "lab/scene/painter.h"
#include "lab/scene/pixels.h"
#include "lab/solids/solid.h"
#include "lab/solids/solid_renderer.h"

namespace skerry {
namespace {

// Colours go in a texture of squares, which every engine shows without being told to.
constexpr int swatchPixels = 4;

Model modelOf(const Solid& solid) {
  std::map<std::uint32_t, int> swatchOf;
  std::vector<Color> colors;
  const auto swatch = [&](const SolidVertex& vertex) {
    const Color color{vertex.color[0], vertex.color[1], vertex.color[2]};
    const auto [entry, isNew] = swatchOf.try_emplace(color.packed(), colors.size());
    if (isNew) colors.push_back(color);
    return entry->second;
  };
  for (const SolidPart& part : solid.parts) {
    for (const SolidVertex& vertex : part.mesh->corners) swatch(vertex);
  }
  int across = 1;
  while (across * across < static_cast<int>(colors.size())) across *= 2;

  Model model;
  const auto metres = static_cast<float>(solid.unitMetres);
  for (const SolidPart& part : solid.parts) {
    if (part.mesh->corners.empty()) continue;
    ModelPart& target = part.mesh->isTranslucent ? model.water.emplace() : model.ground;
    for (const SolidVertex& vertex : part.mesh->corners) {
      const auto first = static_cast<std::uint32_t>(target.vertices.size());
      if (first % 4 == 0)
        target.corners.insert(target.corners.end(),
                              {first, first + 1, first + 2, first, first + 2, first + 3});
      const auto middleOf = [&](int place) {
        return (static_cast<float>(place) + 0.5F) / static_cast<float>(across);
      };
      target.vertices.push_back(
          {{vertex.position[0] * metres, vertex.position[2] * metres,
            0 - vertex.position[1] * metres},
           {vertex.normal[0], vertex.normal[2], 0 - vertex.normal[1]},
           {middleOf(swatch(vertex) % across), middleOf(swatch(vertex) / across)}});
    }
  }
  if (model.ground.vertices.empty())
    throw InputError("there is nothing to save: all of it is cut away");
  colors.resize(static_cast<std::size_t>(across) * across);
  model.texturePng =
      encodePng(pictureOf(across * swatchPixels, across * swatchPixels, [&](int column, int row) {
        return colors[row / swatchPixels * across + column / swatchPixels];
      }));
  return model;
}

}  // namespace

bool needsFlattening(const Scene& scene, const std::filesystem::path& file) {
  return scene.solid && isPictureName(file);
}

Scene flattened(Scene scene, int widthPixels) {
  const Framing framing = savedFraming(scene, widthPixels);
  scene.bitmap({{}, scene.size},
               SolidRenderer().picture(*scene.solid, framing.width, framing.height), false);
  scene.solid.reset();
  return scene;
}

void saveSketch(const Scene& scene, const std::filesystem::path& file, int widthPixels) {
  const std::string extension = lowerCase(file.extension().string());
  if (extension == ".csv") return saveFile(file, scene.table);
  if (extension != ".obj" && extension != ".glb") return saveScene(scene, file, widthPixels);

  const Model model = modelOf(*scene.solid);
  FileSet files;
  AtomicFile& main = files.add(file);
  extension == ".obj" ? writeObj(model, main, ObjSideFiles::unclaimed(file), files)
                      : writeGlb(model, main);
  files.commit();
}

}  // namespace skerry
