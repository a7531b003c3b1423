#include "engine/recipe/migration.h"

#include "engine/recipe/assignment.h"

namespace skerry {
namespace {

struct FormerDefault {
  // The last format that had it.
  int format;
  std::string_view type;
  // As for --set.
  std::string_view assignment;
};

// Later formats first, so that the earliest that applies has the last word.
constexpr FormerDefault formerDefaults[] = {
    {1, "gabor_erosion", "auto_fit=false"},
    {1, "gabor_erosion", "wavelength=500"},
    {1, "gabor_erosion", "peak_height=500"},
    {1, "gabor_erosion", "wear=0"},
    {1, "shape", "shapes_base=false"},
    {1, "biomes", "sea_reach=0"},
    {1, "rivers", "drainage=original"},
    {1, "noise", "above_zero=false"},
    {1, "shape", "clears=false"},
    {1, "biomes", "follow_land=false"},
    {1, "rivers", "bars=0"},
    {1, "image", "values=original"},
};

struct RenamedKey {
  std::string_view type;
  std::string_view former;
  std::string_view current;
};

constexpr RenamedKey renamedKeys[] = {
    {"islands", "r", "foothills"},
    {"islands", "d", "foothill_rings"},
    {"islands", "b", "peak_width"},
    {"islands", "b_spread", "peak_width_variation"},
    {"islands", "exponent", "peak_separation"},
    {"biomes", "unsquish", "widen_thin_biomes"},
};

}  // namespace

Layer layerOfFormat(const LayerType& type, int format) {
  Layer layer(type);
  for (const FormerDefault& old : formerDefaults) {
    if (old.type == type.name && format <= old.format)
      assignSetting(layer.settings, old.assignment);
  }
  return layer;
}

std::string_view currentKey(const LayerType& type, std::string_view key) {
  for (const RenamedKey& renamed : renamedKeys) {
    if (renamed.type == type.name && renamed.former == key) return renamed.current;
  }
  return key;
}

std::string_view formerKey(const LayerType& type, std::string_view key) {
  for (const RenamedKey& renamed : renamedKeys) {
    if (renamed.type == type.name && renamed.current == key) return renamed.former;
  }
  return {};
}

}  // namespace skerry
