#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "formats/recipe_file.h"
#include "formats/source_files.h"
#include "lab/commands/lab_commands.h"
#include "lab/commands/scene_options.h"
#include "lab/instruments/mimic_sheet.h"
#include "platform/files.h"

namespace skerry {
namespace {

void printFitAsJson(const Mimicry& fit) {
  std::vector<std::string> channels;
  for (const ChannelFit& channel : fit.channels) {
    const std::vector<Figure> figures{{"name", channel.name},
                                      {"mean", channel.mean},
                                      {"following", channel.following},
                                      {"error_db", fit.errorDecibels(channel)}};
    channels.push_back(fmt::format(R"({{{}, "amplitudes": [{:.6g}]}})", jsonMembers(figures),
                                   fmt::join(channel.amplitudes, ", ")));
  }
  fmt::print("{{\"wavelengths\": [{}], \"channels\": [{}]}}\n", fmt::join(fit.wavelengths, ", "),
             commaList(channels));
}

void printFit(const Mimicry& fit, const Texture& texture) {
  fmt::print("Amplitudes {}, by wavelength in pixels\n",
             texture.isMetres ? "in metres" : "as shares of white");
  fmt::print("{:<8}{:>10.5g}  Error\n", "", fmt::join(fit.wavelengths, ""));
  for (const ChannelFit& channel : fit.channels) {
    fmt::print("{:<8}{:>10.3g}  {:.1f} dB\n", channel.name, fmt::join(channel.amplitudes, ""),
               fit.errorDecibels(channel));
  }
}

int runMimic(const Arguments& arguments) {
  Settings settings(mimicParameters());
  applySettings(settings, arguments.all("--set"));
  const ScenePicture picture(arguments, "--picture");
  const std::uint32_t seed = seedOf(arguments);
  const std::filesystem::path output = arguments.text("--output");
  if (arguments.has("--output") && lowerCase(output.extension().string()) != ".json") {
    throw InputError(
        fmt::format("{} must end in .json; for a picture, use --picture", quotedPath(output)));
  }
  const std::filesystem::path image = arguments.text("IMAGE");
  SourceFiles sources;
  sources.add(image, "is the image to mimic");
  for (const char* flag : {"--picture", "--output"}) sources.checkIsNone(arguments.text(flag));

  const Texture texture = loadTexture(image);
  const Mimicry fit = fitTexture(texture, settings);
  const Recipe recipe = mimicRecipe(fit, texture, settings, seed);
  if (!output.empty()) saveRecipe(recipe, {}, output);
  if (picture.wanted()) picture.save(mimicSheet(texture, fit, recipe));
  arguments.has("--json") ? printFitAsJson(fit) : printFit(fit, texture);
  return 0;
}

}  // namespace

Command mimicCommand() {
  return {.name = "mimic",
          .summary = "Fit octaves of noise to an image's spectrum, and save them as a recipe",
          .options = withSceneOptions(
              {{.names = "IMAGE",
                .valueName = "IMAGE",
                .help = "A PNG, a JPEG, or a TIFF, EXR or raw heightmap",
                .isRequired = true},
               {"-o,--output", "FILE", "Save the recipe as .json"},
               {"--picture", "FILE",
                "Save the image, its likeness and their spectra as .png, .jpg or .svg"}},
              "Change basis, finest, pixel_size or relief; may repeat"),
          .examples = {"skerry mimic granite.jpg -o granite.json --picture fit.png",
                       "skerry mimic alps.tif -o alps.json --set pixel_size=30"},
          .run = runMimic};
}

}  // namespace skerry
