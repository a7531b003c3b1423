#include "engine/core/error.h"
#include "engine/layers/drawn/coats.h"
#include "engine/layers/drawn/drawn_layer.h"

namespace skerry {
namespace {

void buildPaint(LayerContext& layer) {
  if (layer.settings().text("material").empty())
    throw InputError(R"("material" needs a name, such as "sand")");
  const Field all = constantField(1);
  addCoat(layer, layer.masked(sameCoatSoFar(layer), all));
  setClearing(layer, all);
  layer.write(all, {0, 1});
}

}  // namespace

LayerType paintLayer() {
  ParameterTable own = coatParameters("dirt");
  own.push_back(clearsParameter(false));
  ParameterTable table = layerParameters("paint", "painted", false, std::move(own));
  std::ranges::find(table, "mask", &Parameter::name)->isBasic = true;
  return {.name = "paint",
          .summary = "Lays a material and its colour wherever its mask says.",
          .parameters = std::move(table),
          .build = buildPaint,
          .stage = [](const Settings&) { return Stage::Paint; },
          .writesWith =
              [](const Settings& settings) { return std::vector{materialChannel(settings)}; }};
}

}  // namespace skerry
