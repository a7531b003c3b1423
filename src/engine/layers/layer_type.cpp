#include "engine/layers/layer_type.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {

// Each is defined in the file of its name.
// NOLINTBEGIN(readability-redundant-declaration): only in a unity build
LayerType noiseLayer();
LayerType constantLayer();
LayerType imageLayer();
LayerType islandsLayer();
LayerType watershedsLayer();
LayerType gaborErosionLayer();
LayerType shoresLayer();
LayerType riversLayer();
LayerType strataLayer();
LayerType cragsLayer();
LayerType screeLayer();
LayerType snowLayer();
LayerType climateLayer();
LayerType biomesLayer();
LayerType curveLayer();
LayerType remapLayer();
LayerType terraceLayer();
LayerType smoothLayer();
LayerType shapeLayer();
LayerType pathLayer();
LayerType areaLayer();
LayerType brushLayer();
LayerType paintLayer();
LayerType maskLayer();
LayerType copyLayer();
LayerType cavesLayer();
LayerType scatterLayer();
// NOLINTEND(readability-redundant-declaration)

std::span<const LayerType> layerTypes() {
  static const LayerType types[] = {
      noiseLayer(),        constantLayer(), imageLayer(),   islandsLayer(), watershedsLayer(),
      gaborErosionLayer(), shoresLayer(),   riversLayer(),  strataLayer(),  cragsLayer(),
      screeLayer(),        snowLayer(),     climateLayer(), biomesLayer(),  curveLayer(),
      remapLayer(),        terraceLayer(),  smoothLayer(),  shapeLayer(),   pathLayer(),
      areaLayer(),         brushLayer(),    paintLayer(),   maskLayer(),    copyLayer(),
      cavesLayer(),        scatterLayer(),
  };
  return types;
}

const LayerType& layerType(std::string_view name) {
  std::vector<std::string> names;
  for (const LayerType& type : layerTypes()) {
    if (type.name == lowerCase(name)) return type;
    names.push_back(type.name);
  }
  throw InputError(fmt::format("unknown layer type {}; did you mean \"{}\"?", inQuotes(name),
                               nearestWord(name, names)));
}

ParameterTable layerParameters(const std::string& typeName, const std::string& output, bool blends,
                               ParameterTable own) {
  ParameterTable table{
      Parameter::text("id", "Names the layer for --set, and seeds it."),
      Parameter::text("label", "A name for people. Changing it leaves the terrain alone."),
      Parameter::boolean("enabled", true, "A disabled layer does nothing."),
      Parameter::channel("output", output, "The channel that the layer writes.").written(),
      Parameter::channel("mask", "", "A channel that limits the layer: no effect at 0, all at 1."),
  };
  table[0].defaultValue = typeName;
  if (blends) {
    table.push_back(Parameter::choice("blend",
                                      {"add", "subtract", "multiply", "min", "max", "replace"},
                                      "How the new field combines with the channel."));
  }
  table.insert(table.end(), std::make_move_iterator(own.begin()),
               std::make_move_iterator(own.end()));
  return table;
}

}  // namespace skerry
