#include <png.h>
#include <unistd.h>

#include "bench/noise/peers.h"
#include "bench/noise/race.h"
#include "export/export.h"
#include "support/sampling.h"

namespace skerry {
namespace {

constexpr int exportSide = 4096;

// Full scale is the reach of eight octaves, for Skerry and its peer alike.
Recipe exportRecipe(int side) {
  return parseRecipe(fmt::format(
      R"({{"skerry": 1, "world": {{"height_min": -2, "height_max": 2}}, "region": {{"extent": {}}},
          "layers": [{{"type": "noise", "wavelength": 512, "amplitude": 1, "octaves": 8}}]}})",
      side - 1));
}

// With libpng's defaults.
void writePlainPng(const std::filesystem::path& path, const std::vector<float>& heights) {
  std::vector<png_uint_16> levels(heights.size());
  std::transform(heights.begin(), heights.end(), levels.begin(), [](float height) {
    return static_cast<png_uint_16>(std::clamp((height + 2) * 16383.75F + 0.5F, 0.0F, 65535.0F));
  });
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = exportSide,
                  .height = exportSide,
                  .format = PNG_FORMAT_LINEAR_Y};
  if (png_image_write_to_file(&image, path.c_str(), 0, levels.data(), 0, nullptr) == 0) {
    throw std::runtime_error(image.message);
  }
}

}  // namespace

void benchExports() {
  const auto folder =
      std::filesystem::temp_directory_path() / fmt::format("skerry-bench-{}", getpid());
  std::filesystem::create_directory(folder);
  const auto exporting = [&](const char* name, int side, int threads) -> Runner {
    return [=] {
      runExport({.recipe = exportRecipe(side),
                 .output = folder / name,
                 .width = side,
                 .height = side,
                 .threads = threads},
                sharedCpu());
    };
  };
  const auto bytes = [&](const char* name) {
    return static_cast<double>(std::filesystem::file_size(folder / name));
  };

  const auto peer = fastNoise2("opensimplex2", 512, 8);
  const Runner theirs = [&] {
    std::vector<float> heights(std::size_t{exportSide} * exportSide);
    peer->grid(0, exportSide, exportSide, heights.data());
    writePlainPng(folder / "peer.png", heights);
  };
  const std::vector<double> png =
      race({exporting("ours.png", exportSide, 2), peer ? theirs : nullptr}, 3);
  writePlainPng(folder / "plain.png", valuesOn(Raster({}, exportSide - 1, exportSide, exportSide),
                                               Plan(exportRecipe(exportSide)).program("height")));
  fmt::print("Exports of 4096x4096, 8 octaves\n");
  fmt::print("PNG on two threads: {:.3f} s, {:.3f}x the size that libpng's defaults give\n", png[0],
             bytes("ours.png") / bytes("plain.png"));
  if (peer) {
    fmt::print("  {:.1f}x as fast as FastNoise2 and libpng, and {:.3f}x the size of that file\n",
               png[1] / png[0], bytes("ours.png") / bytes("peer.png"));
  }

  const std::vector<double> raw =
      race({exporting("one.r16", exportSide, 1), exporting("two.r16", exportSide, 2),
            exporting("small.r16", exportSide / 4, 2)},
           15);
  fmt::print("r16 on two threads: {:.3f} s, {:.2f}x as fast as on one\n", raw[1], raw[0] / raw[1]);
  fmt::print("  {:.1f}x the time of a sixteenth of the samples\n", raw[1] / raw[2]);
  std::filesystem::remove_all(folder);
}

}  // namespace skerry
