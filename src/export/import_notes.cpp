#include "export/import_notes.h"

#include <fmt/format.h>

#include "export/engine_rules.h"
#include "export/unreal_sizes.h"

namespace skerry {
namespace {

constexpr double wordFullScale = 65535;
constexpr double centimetresPerMetre = 100;

// Ten digits are more than any engine's text field keeps.
std::string typed(double value) {
  return fmt::format("{:.10g}", value + 0.0);
}

std::string describeEncoding(const ImageOutput& image) {
  const Map& map = image.map;
  const bool isFloat = image.layout.type == SampleType::Float;
  const int fullScale = image.layout.type == SampleType::Byte ? 255 : 65535;
  switch (map.kind) {
    case MapKind::Color:
      if (map.hasHalfAlpha)
        return "unlit sRGB; an alpha of a half leaves Terrain3D's roughness alone";
      return isFloat ? "unlit linear RGB" : "unlit sRGB";
    case MapKind::Biome:
      return fmt::format("biome ids, named in {}", image.legendName);
    case MapKind::Normal:
      return map.normals == NormalConvention::OpenGl ? "OpenGL normals (green is north)"
                                                     : "DirectX normals (green is south)";
    case MapKind::Water:
      return fmt::format("{} under water and 0 on land", isFloat ? 1 : fullScale);
    case MapKind::Material:
      return fmt::format("a weight; all materials sum to {}", isFloat ? 1 : fullScale);
    case MapKind::Splat:
      return fmt::format("four weights as RGBA, named in {}", image.legendName);
    case MapKind::Scalar:
      break;
  }
  if (isFloat) return map.unit.empty() ? "32-bit floats" : "32-bit floats in " + map.unit;
  const std::string unit = map.unit.empty() ? "" : " " + map.unit;
  return fmt::format("0 is {1}{0} and 65535 is {2}{0}", unit, typed(map.range.low),
                     typed(map.range.high));
}

class Instructions {
 public:
  explicit Instructions(const ExportJob& job)
      : job_(job),
        heights_(job.images.front()),
        low_(heights_.map.range.low),
        span_(heights_.map.range.high - low_),
        step_(job.mosaic.step()),
        size_{(job.outline.width - 1) * step_, (job.outline.height - 1) * step_} {}

  std::vector<std::string> of(Engine engine) && {
    constexpr void (Instructions::*writers[])() = {&Instructions::unreal, &Instructions::unity,
                                                   &Instructions::godot, &Instructions::blender,
                                                   &Instructions::gis};
    (this->*writers[static_cast<int>(engine)])();
    level();
    masks();
    return std::move(lines_);
  }

 private:
  void field(std::string_view label, const std::string& value) {
    lines_.push_back(fmt::format("  {}: {}", label, value));
  }
  std::string fileOf(const FileName& name) const {
    return job_.pathOf(name, job_.tile(0)).filename().string();
  }
  bool holdsMetres() const { return heights_.layout.type == SampleType::Float; }

  // Unreal's height in centimetres is (v − 32768) / 128 × scale + location.
  void unreal() {
    const double centimetresPerLevel = span_ * centimetresPerMetre / wordFullScale;
    const double locationZ = low_ * centimetresPerMetre + 32768 * centimetresPerLevel;
    lines_.emplace_back("In Unreal, choose Landscape mode, then Import from File:");
    field("Heightmap File", fileOf(heights_.name));
    field("Location", fmt::format("X 0, Y 0, Z {}", typed(locationZ)));
    field("Scale", fmt::format("X {0}, Y {0}, Z {1}", typed(step_ * centimetresPerMetre),
                               typed(128 * centimetresPerLevel)));
    field("Overall Resolution", fmt::format("{} x {}", job_.mosaic.width(), job_.mosaic.height()));
    const bool isOneLandscape = job_.tiling.edges == TileEdges::Separate;
    if (const auto parts = isOneLandscape
                               ? landscapePartsOf(job_.mosaic.width(), job_.mosaic.height())
                               : landscapePartsOf(job_.outline.width, job_.outline.height)) {
      field("Section Size", fmt::format("{0} x {0} quads", parts->quadsInSection));
      field("Sections Per Component", fmt::format("{0} x {0}", parts->sections));
      field("Number of Components",
            fmt::format("{} x {}{}", parts->columns, parts->rows,
                        isOneLandscape || job_.tileCount() == 1 ? "" : " in each tile"));
    }
    field("Flip Y Axis", "off, so that +X is east and +Y is south");
  }

  // Unity's height is v / 65536 × the terrain's height, so full scale falls one level short.
  void unity() {
    lines_.emplace_back(
        "In Unity, put this folder under Assets, and choose it under Tools, Import Skerry Level.");
    lines_.emplace_back("For the heights alone, choose Terrain Settings, then Import Raw:");
    const Tile southWest = job_.tileAt(0, job_.tiling.rows - 1);
    field("File", job_.pathOf(heights_.name, southWest).filename().string());
    field("Depth", "Bit 16");
    field("Resolution", std::to_string(job_.outline.width));
    field("Byte Order", "Windows (little-endian)");
    field("Flip Vertically", "off, so that +X is east and +Z is north");
    field("Terrain Size", fmt::format("X {}, Y {}, Z {}", typed(size_.x),
                                      typed(span_ * 65536 / wordFullScale), typed(size_.y)));
    field("Transform Position", fmt::format("X 0, Y {}, Z 0", typed(low_)));
    if (job_.request.tiles) {
      field("Tile _I_J", fmt::format("at X = I * {0}, Z = J * {0}", typed(size_.x)));
    }
    field("Masks", "set Non-Power of 2 to None, and turn sRGB off for all but color");
  }

  void godot() {
    lines_.push_back(fmt::format("In Godot 4, put this folder in your project, and open {}.",
                                 job_.scripts.front().name.whole()));
    lines_.emplace_back("With the Terrain3D add-on, open its importer scene instead:");
    field("Region Size", std::to_string(godotRegionSize(job_)));
    field("Vertex Spacing", typed(step_));
    field("Height File Name", fileOf(heights_.name));
    field("Color File Name", fileOf({"color", ".png"}));
    field("Import Position", "0, 0, with +X east and +Z south");
    if (job_.request.tiles) {
      field("Tile _xI_yJ",
            fmt::format("at I * {}, J * {} in Terrain3D 1.1; at I * {}, J * {} in 1.0",
                        job_.outline.width, job_.outline.height, typed(job_.outline.width * step_),
                        typed(job_.outline.height * step_)));
    }
    field("Import Scale", "1");
    field("Height Offset", "0");
    if (!holdsMetres()) {
      field("R16 Range", fmt::format("{}, {}", typed(low_), typed(heights_.map.range.high)));
      field("R16 Size", fmt::format("{}, {}", job_.outline.width, job_.outline.height));
    }
  }

  // Blender's Displace modifier moves a vertex by (value − Midlevel) × Strength.
  void blender() {
    lines_.push_back(
        fmt::format("Run blender --python {}, or open that in Blender's text editor and run it.",
                    job_.scripts.front().name.whole()));
    if (job_.mesh) {
      lines_.push_back(fmt::format("For the ground alone, choose File, Import, {}:",
                                   job_.outline.format == Format::Glb ? "glTF 2.0" : "Wavefront"));
      field("File", fileOf(*job_.mesh) + ", with the default settings (+X east, +Y north)");
      field("View, Clip End", fmt::format("{} m", typed(4 * job_.mosaic.extent())));
    }
    lines_.emplace_back("Or shape a grid with the Displace modifier:");
    field("Grid",
          fmt::format("{} by {} m with its scale applied, {} by {} subdivisions", typed(size_.x),
                      typed(size_.y), job_.outline.width - 1, job_.outline.height - 1));
    field("Texture", fileOf(heights_.name) + ", Non-Color, with Extension set to Extend");
    field("Interpolation and Clamp", "off");
    field("Coordinates", "UV");
    field("Strength", typed(holdsMetres() ? 1 : span_));
    field("Midlevel", typed(holdsMetres() ? 0 : -low_ / span_));
  }

  void gis() {
    lines_.emplace_back("In a GIS, add the files as raster layers:");
    field("Elevation", fileOf(heights_.name));
    field("Coordinate system", job_.earth ? "projected, in metres, from " + job_.earth->text()
                                          : "local, in metres, with x east and y north");
    field("Pixel size", typed(step_));
    if (!holdsMetres()) {
      field("Scale", typed(span_ / wordFullScale));
      field("Offset", typed(low_));
    }
  }

  void level() {
    const EngineSpace space(job_);
    const auto axes = space.axes();
    lines_.push_back(fmt::format("The rest of the level, in {}, with X {}, Y {} and Z {}:",
                                 space.unit(), axes[0], axes[1], axes[2]));
    field("Sea level", typed(space.length(job_.plan.world().seaLevel)));
    field(fileOf(job_.featuresName.value_or(*job_.levelName)), "rivers, roads, lakes and areas");
    if (job_.scatterName) field(fileOf(*job_.scatterName), "trees and rocks");
  }

  void masks() {
    lines_.emplace_back("Maps of the same ground, north at the top:");
    for (const ImageOutput& image : std::span(job_.images).subspan(1)) {
      const bool isOtherSize = image.layout.width != job_.outline.width;
      field(fileOf(image.name),
            describeEncoding(image) +
                (isOtherSize ? fmt::format("; {} pixels a side", image.layout.width) : ""));
    }
  }

  const ExportJob& job_;
  const ImageOutput& heights_;
  double low_;
  double span_;
  double step_;
  Vec2 size_;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> describeOutput(const ExportJob& job) {
  const ExportOutline& outline = job.outline;
  const std::string tiles =
      job.request.tiles
          ? fmt::format("{}x{} tiles with {} edges, each of ", job.tiling.columns, job.tiling.rows,
                        job.tiling.edges == TileEdges::Shared ? "shared" : "separate")
          : "";
  std::vector<std::string> lines = {fmt::format(
      "{}{}x{} samples {} m apart, centred on {}, {}", tiles, outline.width, outline.height,
      typed(outline.stepMetres), typed(job.mosaic.center().x), typed(job.mosaic.center().y))};
  if (!job.turn.isNone()) {
    lines.push_back(fmt::format(
        "Rotated: the top of the maps faces {} degrees clockwise from the world's north{}",
        typed(job.request.recipe.region.number("rotation")),
        job.request.engine && job.request.engine != Engine::Gis ? ", and counts as north here"
                                                                : ""));
  }
  if (job.images.empty()) return lines;

  const ImageOutput& first = job.images.front();
  lines.push_back(fmt::format("{}: {}", first.map.name, describeEncoding(first)));
  if (first.map.name == "height") {
    const double level = (first.map.range.high - first.map.range.low) / wordFullScale;
    // Unity rounds again, to 32766 levels.
    const double levels = job.request.engine == Engine::Unity ? 1.5 : 0.5;
    const double errorMetres = first.layout.type == SampleType::Float ? 0 : level * levels;
    lines.push_back(
        fmt::format("Worst quantisation error: {:.4g} cm", errorMetres * centimetresPerMetre));
  }
  return lines;
}

std::vector<std::string> importInstructions(const ExportJob& job) {
  return Instructions(job).of(*job.request.engine);
}

bool areImportNotes(std::string_view text) {
  return text.substr(0, text.find('\n')).find(" m apart, centred on ") != text.npos;
}

}  // namespace skerry
