#include "export/safe_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "export/engine_scatter.h"
#include "export/geojson.h"
#include "export/import_notes.h"
#include "export/import_scripts.h"
#include "export/level_file.h"
#include "formats/source_files.h"
#include "platform/files.h"

namespace skerry {
namespace {

namespace fs = std::filesystem;

// The usual name, or else the first of `stem`, stem_2, stem_3 and so on, that is free or our own.
std::string firstUsable(const fs::path& folder, const std::string& usual, const std::string& stem,
                        const std::string& ending,
                        const std::function<bool(const std::string& name)>& isOurs) {
  std::string name = usual;
  for (int number = 1; isTaken(folder / name) && !isOurs(name); ++number) {
    name = numbered(stem, number) + ending;
  }
  return name;
}

// Whether a map in another format shares the image's stem, and so its usual legend.
bool hasNamesake(const ExportJob& job, const ImageOutput& image) {
  constexpr Format withLegends[] = {Format::Png, Format::Tiff, Format::Exr};
  return std::any_of(std::begin(withLegends), std::end(withLegends), [&](Format other) {
    return other != image.format &&
           isTaken(job.pathOf({image.name.stem, "." + formatInfo(other).extension}, job.tile(0)));
  });
}

std::string legendNameOf(const ExportJob& job, const ImageOutput& image) {
  const auto isOurs = [&](const std::string& name) {
    const std::optional<MapKind> kind = kindOfLegend(startOfFile(job.folder / name));
    return kind && (kind == image.map.kind || name != image.legendName || !hasNamesake(job, image));
  };
  const std::string stem = image.name.stem + "_" + formatInfo(image.format).extension;
  return firstUsable(job.folder, image.legendName, stem, "_legend.json", isOurs);
}

// NAME_2.png may be the second image of an earlier NAME.png, or something else altogether.
void checkFurtherImage(const ExportJob& job, const ImageOutput& image, std::size_t number) {
  const fs::path file = job.pathOf(image.name, job.tile(0));
  if (job.request.engine || job.request.tiles || !isTaken(file)) return;
  const auto mentions = [](const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
  };
  // Of Skerry's PNGs, only weights have alpha.
  constexpr std::size_t colorTypeByte = 25;
  const std::string start = startOfFile(file);
  const bool isOurRgba = start.size() > colorTypeByte && start[colorTypeByte] == 6 &&
                         mentions(start, fmt::format("iTXt{}", pngRecipeKeyword));
  const std::string legend = startOfFile(job.folder / image.legendName);
  if (isOurRgba || mentions(legend, fmt::format("\"image\": {},", number))) return;
  throw InputError(fmt::format(
      "the weights need more than one image, which would replace {}; choose another name",
      quotedPath(file)));
}

// Tiles are found by their names, so theirs cannot change.
void checkTilesObjSides(const ExportJob& job) {
  for (int index = 0; index < job.tileCount(); ++index) {
    const Tile tile = job.tile(index);
    const ObjSideFiles sides = job.objSidesOf(tile);
    if (sides.areFreeFor(job.pathOf(*job.mesh, tile))) continue;
    throw InputError(
        fmt::format("this would replace {}, which Skerry did not write; use another folder",
                    quotedPath(isTaken(sides.materials) ? sides.materials : sides.texture)));
  }
}

// The first of NAME, NAME_2 and so on under which no tile's file belongs to something else.
std::string stemForTiles(const ExportJob& job, const FileName& name,
                         bool (*isOurs)(std::string_view start)) {
  for (int number = 1;; ++number) {
    const FileName candidate{numbered(name.stem, number), name.extension};
    bool isFree = true;
    for (int index = 0; isFree && index < job.tileCount(); ++index) {
      const fs::path file = job.pathOf(candidate, job.tile(index));
      isFree = !isTaken(file) || isOurs(startOfFile(file));
    }
    if (isFree) return candidate.stem;
  }
}

void renameTakenLevelFiles(ExportJob& job, std::vector<std::string>& notes) {
  const auto rename = [&](FileName& name, const std::string& stem) {
    if (stem != name.stem) notes.push_back(renamingNote(name.whole(), stem + name.extension));
    name.stem = stem;
  };
  const auto renameForTiles = [&](std::optional<FileName>& name, bool (*isOurs)(std::string_view)) {
    if (name) rename(*name, stemForTiles(job, *name, isOurs));
  };
  renameForTiles(job.levelName, isLevelFile);
  renameForTiles(job.featuresName, isOurGeoJson);
  renameForTiles(job.scatterName,
                 [](std::string_view start) { return start.starts_with(engineScatterHeader); });
  for (ImportScript& script : job.scripts) {
    const fs::path chosen = firstUsable(
        job.folder, script.name.whole(), script.name.stem, script.name.extension,
        [&](const std::string& name) { return isImportScript(startOfFile(job.folder / name)); });
    rename(script.name, chosen.stem().string());
  }
}

}  // namespace

void checkSparesSources(const ExportJob& job, const Tile& tile) {
  SourceFiles sources(job.request.recipe, job.request.recipeFolder);
  for (const ImageOutput& image : job.images) {
    if (image.format == Format::Png) sources.checkIsNone(job.pathOf(image.name, tile));
  }
  sources.add(job.request.recipeOrigin, recipeRole);
  for (const ImageOutput& image : job.images) {
    if (image.format != Format::Png) sources.checkIsNone(job.pathOf(image.name, tile));
    if (const auto worldFile = job.worldFileOf(image, tile)) sources.checkIsNone(*worldFile);
    if (const auto projection = job.projectionFileOf(image, tile)) sources.checkIsNone(*projection);
    if (!image.legendName.empty()) sources.checkIsNone(job.folder / image.legendName);
  }
  if (job.mesh) sources.checkIsNone(job.pathOf(*job.mesh, tile));
  if (job.outline.format == Format::Obj) {
    sources.checkIsNone(job.objSidesOf(tile).materials);
    sources.checkIsNone(job.objSidesOf(tile).texture);
  }
  if (job.request.engine) sources.checkIsNone(job.folder / job.notesName);
}

std::vector<std::string> renameTakenSideFiles(ExportJob& job) {
  std::vector<std::string> notes;
  const auto rename = [&](std::string& name, const std::string& chosen) {
    if (chosen != name) notes.push_back(renamingNote(name, chosen));
    name = chosen;
  };
  for (std::size_t k = 0; k < job.images.size(); ++k) {
    ImageOutput& image = job.images[k];
    if (image.legendName.empty()) continue;
    if (image.map.firstMaterial == 0) {
      rename(image.legendName, legendNameOf(job, image));
    } else {
      image.legendName = job.images[k - 1].legendName;
      checkFurtherImage(job, image, k + 1);
    }
  }
  if (const std::optional<Engine> engine = job.request.engine) {
    // Another engine's notes go too, since this export replaces the masks that they describe.
    const auto isOurs = [&](const std::string& name) {
      return areImportNotes(startOfFile(job.folder / name));
    };
    rename(job.notesName, firstUsable(job.folder, job.notesName,
                                      "import_" + engineInfo(*engine).name, ".txt", isOurs));
    renameTakenLevelFiles(job, notes);
  }
  if (job.outline.format == Format::Obj && job.request.tiles) {
    checkTilesObjSides(job);
  } else if (job.outline.format == Format::Obj) {
    std::string usual = job.objSidesOf(job.tile(0)).materials.filename().string();
    job.objSides = ObjSideFiles::unclaimed(job.pathOf(*job.mesh, job.tile(0)));
    rename(usual, job.objSides->materials.filename().string());
  }
  return notes;
}

std::string mainName(const ExportJob& job) {
  return (job.mesh ? *job.mesh : job.images.front().name).whole();
}

void claimOutputs(const ExportJob& job, const std::string& fingerprint, NameClaims& claims) {
  std::vector<FileName> names;
  if (job.mesh) names.push_back(*job.mesh);
  for (const ImageOutput& image : job.images) names.push_back(image.name);
  for (const FileName& name : names) {
    const std::string files = name.stem + (job.request.tiles ? "_*" : "") + name.extension;
    if (claims.tryToClaim(files, fingerprint)) continue;
    throw Failure(
        fmt::format("a different export is writing {}; wait for it, or use another folder",
                    quotedPath(job.folder / files)));
  }
}

std::string renamingNote(const std::string& usual, const std::string& chosen) {
  return fmt::format("the name {} is taken by something else, so this export has {}",
                     inQuotes(usual), inQuotes(chosen));
}

}  // namespace skerry
