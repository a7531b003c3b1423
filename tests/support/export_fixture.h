#pragma once

#include "engine/core/error.h"
#include "engine/core/raster.h"
#include "engine/graph/cpu_backend.h"
#include "engine/recipe/recipe_json.h"
#include "export/export.h"
#include "formats/recipe_file.h"
#include "support/scratch.h"

namespace skerry {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pointwise;
using testing::ThrowsMessage;

class ExportTest : public ScratchTest {
 protected:
  ExportReport write(const std::string& output) {
    request.output = output;
    return runExport(request, cpu);
  }

  /// Why the request is refused.
  std::string refusal(const std::string& output) {
    try {
      write(output);
    } catch (const InputError& error) {
      return error.what();
    }
    return "it was not refused";
  }

  void setLayers(const std::string& layers) {
    request.recipe.layers = parseRecipe(R"({"skerry": 1, "layers": [)" + layers + "]}").layers;
  }
  void set(const std::string& assignment) { applyAssignment(request.recipe, assignment); }
  void setSize(int width, int height) {
    request.width = width;
    request.height = height;
  }

  /// Samples the request's region as separate points, which exports never do.
  std::vector<float> probe(const std::string& channel = "height") const {
    const Settings& region = request.recipe.region;
    const Raster raster(region.get<Vec2>("center"), region.number("extent"), request.width,
                        request.height);
    std::vector<Coordinate> xs;
    std::vector<Coordinate> ys;
    for (int j = 0; j < request.height; ++j) {
      for (int i = 0; i < request.width; ++i) {
        xs.push_back(toCoordinate(raster.x(i)));
        ys.push_back(toCoordinate(raster.y(j)));
      }
    }
    const Plan plan = RecipeCompiler().compile(request.recipe, request.recipeFolder);
    return cpu.sample(plan.program(channel), Samples::points(xs, ys));
  }

  CpuBackend cpu;
  ExportRequest request = {.recipe = parseRecipe(hillsJson), .width = 65, .height = 33};
};

template <typename T>
std::string asBytes(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

}  // namespace skerry
