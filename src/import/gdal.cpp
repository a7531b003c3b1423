#include "import/gdal.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include "platform/child_process.h"

namespace skerry {
namespace {

#if defined(_WIN32)
constexpr const char* waysToGetGdal = "install QGIS and start Skerry from its OSGeo4W Shell";
#elif defined(__APPLE__)
constexpr const char* waysToGetGdal = "install it with \"brew install gdal\"";
#else
constexpr const char* waysToGetGdal =
    "install it with \"apt install gdal-bin\" on Debian or Ubuntu";
#endif

// GDAL's lines read "ERROR 4: text" and "Warning 1: text".
std::vector<std::string> gdalMessages(const std::string& errors, std::string_view kind) {
  std::vector<std::string> messages;
  std::istringstream lines(errors);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with(kind) && colon != std::string::npos)
      messages.push_back(line.substr(colon + 2, 400));
  }
  return messages;
}

}  // namespace

std::string Gdal::run(const std::string& program, std::vector<std::string> arguments,
                      std::string_view input) {
  arguments.insert(arguments.begin(), program);
  std::optional<ProgramOutcome> outcome = runProgram(arguments, folder_.path(), input);
  // Before GDAL 3.9, the programs in Python have only this name.
  arguments[0] += ".py";
  if (!outcome) outcome = runProgram(arguments, folder_.path(), input);
  if (!outcome) {
    throw GdalMissing(
        fmt::format("importing elevation data needs GDAL, whose {} is not on the PATH; {}, or see "
                    "https://gdal.org/download.html",
                    program, waysToGetGdal));
  }

  const std::vector<std::string> errors = gdalMessages(outcome->errors, "ERROR");
  // gdalwarp can carry on past a part that it could not read, and still exit with 0.
  if (outcome->status != 0 || (program == "gdalwarp" && !errors.empty())) {
    const bool isDiskFull = outcome->errors.find("No space left") != std::string::npos ||
                            outcome->errors.find("Free disk space") != std::string::npos;
    if (isDiskFull) {
      throw Failure(fmt::format("the disk of temporary files is full; set {} to another",
                                TemporaryFolder::variable));
    }
    if (!errors.empty()) throw InputError("GDAL says: " + errors[0]);
    const std::string& all = outcome->errors;
    throw Failure(fmt::format("{} ended with status {}: {}", program, outcome->status,
                              all.substr(all.size() - std::min<std::size_t>(all.size(), 300))));
  }
  for (const std::string& warning : gdalMessages(outcome->errors, "Warning")) {
    if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
  }
  return outcome->output;
}

std::string Gdal::newFile(std::string_view extension) {
  return (folder_.path() / fmt::format("{}{}", ++fileCount_, extension)).string();
}

std::vector<std::string> Gdal::takeWarnings() {
  return std::exchange(warnings_, {});
}

}  // namespace skerry
