#include "import/elevation_data.h"

#include <algorithm>
#include <map>

#include "engine/core/units.h"
#include "import/source_tile.h"
#include "import/void_fill.h"
#include "platform/atomic_file.h"
#include "platform/files.h"

namespace skerry {
namespace {

// Resampling tiles one by one would leave seams, so those in one system are joined first.
Mosaic joinTiles(Gdal& gdal, const std::vector<Mosaic>& tiles) {
  Mosaic whole = tiles[0];
  whole.file = gdal.newFile(".vrt");
  bool areAlike = true;
  std::string list;
  for (const Mosaic& tile : tiles) {
    areAlike = areAlike && length(tile.pixel - whole.pixel) < 1e-6 * length(whole.pixel);
    whole.box = joined(whole.box, tile.box);
    whole.pixel = {std::min(whole.pixel.x, tile.pixel.x), std::min(whole.pixel.y, tile.pixel.y)};
    list += std::filesystem::path(tile.file).filename().string() + "\n";
  }
  if (tiles.size() == 1) return tiles[0];
  // Hundreds of names would not fit on a command line of Windows.
  const std::string listFile = gdal.newFile(".txt");
  saveFile(listFile, list);
  gdal.run("gdalbuildvrt",
           {"-r", areAlike ? "nearest" : "bilinear", "-q", "-b", "1", "-resolution", "highest",
            "-allow_projection_difference", "-input_file_list", listFile, whole.file});
  return whole;
}

std::vector<Mosaic> mosaicsOf(Gdal& gdal, const ElevationFiles& files, ImportRemarks& remarks) {
  const std::optional<Crs> crs =
      files.crs.empty() ? std::nullopt : std::optional(lookUpCrs(gdal, files.crs));
  std::vector<std::vector<Mosaic>> groups;
  for (const std::filesystem::path& path : files.paths) {
    const Mosaic tile = prepareTile(gdal, path, crs, files.heightUnit, remarks);
    if (!groups.empty() && groups[0][0].crs.proj.empty() != tile.crs.proj.empty()) {
      throw InputError(fmt::format(
          "only one of {} and {} has a place on the Earth; give --crs if they share a system",
          quotedPath(files.paths[0]), quotedPath(path)));
    }
    const auto isAlike = [&](const std::vector<Mosaic>& group) {
      const bool isOverDateLine =
          tile.crs.isInDegrees() && std::abs(group[0].box.low.x - tile.box.low.x) > 180;
      return group[0].crs.proj == tile.crs.proj && !isOverDateLine;
    };
    const auto group = std::ranges::find_if(groups, isAlike);
    (group != groups.end() ? *group : groups.emplace_back()).push_back(tile);
  }
  std::vector<Mosaic> mosaics(groups.size());
  for (std::size_t k = 0; k < groups.size(); ++k) mosaics[k] = joinTiles(gdal, groups[k]);
  return mosaics;
}

std::string warpToGrid(Gdal& gdal, const std::vector<Mosaic>& mosaics, const GroundGrid& grid) {
  if (grid.keepsPixels && mosaics[0].file.ends_with(".tif")) return mosaics[0].file;
  std::string result = gdal.newFile();
  for (const Mosaic& mosaic : mosaics) {
    std::vector<std::string> words = {"-q",   "-novshift", "-et",
                                      "0.01", "-r",        grid.keepsPixels ? "near" : "cubic"};
    // Otherwise GDAL guesses a blur for each part of the grid.
    if (!grid.isCoarsened) words.insert(words.end(), {"-wo", "XSCALE=1", "-wo", "YSCALE=1"});
    if (!grid.crs.empty())
      words.insert(words.end(), {"-s_srs", mosaic.crs.definition, "-t_srs", grid.crs});
    // The first makes the file, and the others are laid into it.
    if (&mosaic == mosaics.data()) {
      words.insert(words.end(), {"-dstnodata", "nan", "-te", gdalNumber(grid.box.low.x),
                                 gdalNumber(grid.box.low.y), gdalNumber(grid.box.high.x),
                                 gdalNumber(grid.box.high.y), "-ts", gdalNumber(grid.columns),
                                 gdalNumber(grid.rows)});
    }
    words.insert(words.end(), {mosaic.file, result});
    gdal.run("gdalwarp", words);
  }
  return result;
}

void remarkOnVoids(std::size_t voids, std::size_t pixels, ImportRemarks& remarks) {
  const double percent = 100.0 * static_cast<double>(voids) / static_cast<double>(pixels);
  remarks.notes.push_back(fmt::format("Filled {} {} that had no data", formatCount(voids),
                                      voids == 1 ? "pixel" : "pixels"));
  if (percent < 10) return;
  remarks.warnings.push_back(fmt::format(
      "{:.0f}% of the map had no data, and is made up from the ground around it", percent));
}

}  // namespace

Elevation convertElevation(Gdal& gdal, const ElevationFiles& files, ImportRemarks& remarks) {
  const std::vector<Mosaic> mosaics = mosaicsOf(gdal, files, remarks);
  const GroundGrid grid = chooseGroundGrid(gdal, mosaics);
  checkImageSize(grid.columns, grid.rows);
  const std::string file = warpToGrid(gdal, mosaics, grid);
  if (files.paths.size() > 1)
    remarks.notes.push_back(fmt::format("Joined {} tiles", files.paths.size()));
  if (!grid.keepsPixels) remarks.notes.emplace_back("Resampled to square pixels in metres");
  if (grid.isCoarsened) {
    remarks.warnings.push_back(fmt::format(
        "the data has more pixels than an image can, so they are now {} apart; for all its "
        "detail, import a part of it",
        formatQuantity(grid.stepMetres, "m")));
  }

  auto pixels = std::make_shared<const ImagePixels>(readGdalResult(file));
  const std::size_t count = static_cast<std::size_t>(pixels->width()) * pixels->height();
  const std::size_t voids = pixels->census().voids;
  if (voids == count) throw InputError("none of the pixels has data");
  if (voids > 0) {
    pixels.reset();
    pixels = std::make_shared<const ImagePixels>(withVoidsFilled(gdal, file));
    remarkOnVoids(voids, count, remarks);
  }
  return {pixels, grid.stepMetres, (grid.box.low + grid.box.high) / 2, grid.location};
}

}  // namespace skerry
