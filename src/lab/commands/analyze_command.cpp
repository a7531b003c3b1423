#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/terminal.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "lab/commands/lab_commands.h"
#include "lab/commands/scene_options.h"
#include "lab/instruments/analysis_sheet.h"

namespace skerry {
namespace {

// Those for every basis, and those that start with this one's letter.
std::vector<std::string> assignmentsFor(const Arguments& arguments, std::size_t index) {
  std::vector<std::string> own;
  for (const std::string& assignment : arguments.all("--set")) {
    const bool isAddressed = assignment.starts_with("a.") || assignment.starts_with("b.");
    if (assignment.starts_with("b.") && arguments.all("BASIS").size() < 2) {
      throw InputError(fmt::format("--set {}: there is no second basis", inQuotes(assignment)));
    }
    if (!isAddressed || assignment[0] == "ab"[index])
      own.push_back(assignment.substr(isAddressed ? 2 : 0));
  }
  return own;
}

void printAnalyses(const std::vector<Specimen>& specimens) {
  for (const Specimen& specimen : specimens) {
    fmt::print("{}{}\n", &specimen == specimens.data() ? "" : "\n", specimen.name);
    for (const Figure& figure : specimen.analysis->figures())
      fmt::print("  {:<20} {}\n", figure.name, figure.text());
  }
}

std::string analysisJson(const Specimen& specimen, const Settings& settings) {
  const Analysis& analysis = *specimen.analysis;
  std::vector<Figure> figures = analysis.figures();
  figures.insert(figures.begin(), {{"basis", settings.text("basis")}, {"name", specimen.name}});
  return fmt::format(
      R"({{{}, "radial_spectrum": [{:.6g}], "slope_directions": [{:.6g}], "histogram": [{:.6g}]}})",
      jsonMembers(figures), fmt::join(analysis.spectrum.radial(), ", "),
      fmt::join(analysis.directions, ", "), fmt::join(analysis.values, ", "));
}

int runAnalyze(const Arguments& arguments) {
  const std::vector<std::string>& bases = arguments.all("BASIS");
  if (bases.size() > 2)
    throw InputError(fmt::format("give one basis or two, not {}", bases.size()));
  const ScenePicture picture(arguments, "--output");
  std::vector<Settings> settings(bases.size(), Settings(specimenParameters()));
  for (std::size_t i = 0; i < bases.size(); ++i) {
    settings[i].set("basis", bases[i]);
    applySettings(settings[i], assignmentsFor(arguments, i));
  }

  std::vector<Specimen> specimens;
  std::vector<std::string> objects;
  for (const Settings& own : settings) {
    const Fractal fractal = specimenFractal(own, seedOf(arguments));
    if (foldsInSpectrum(fractal))
      printWarning(specimenName(own) +
                   ": detail past 4 cycles a wavelength is aliased in the spectrum");
    specimens.push_back({specimenName(own), fractal, std::make_shared<Analysis>(analyze(fractal))});
    objects.push_back(analysisJson(specimens.back(), own));
  }
  if (picture.wanted()) picture.save(analysisSheet(specimens));
  if (arguments.has("--json")) {
    fmt::print("{{\"bases\": [{}]}}\n", commaList(objects));
  } else {
    printAnalyses(specimens);
  }
  return 0;
}

}  // namespace

Command analyzeCommand() {
  return {.name = "analyze",
          .summary = "Measure the spectrum, isotropy, values and speed of one noise basis or two",
          .options = withSceneOptions(
              {{.names = "BASIS",
                .valueName = "BASIS",
                .help = "One or two of a noise layer's bases",
                .isRequired = true,
                .takesMany = true},
               {"-o,--output", "FILE", "Save the instruments as a .png, .jpg or .svg picture"}},
              "Change a key of the noise; a.KEY and b.KEY change only the\nfirst or the second; "
              "may repeat"),
          .examples = {"skerry analyze perlin opensimplex2 -o sheet.png",
                       "skerry analyze perlin perlin --set b.gradients=fine --json"},
          .run = runAnalyze};
}

}  // namespace skerry
