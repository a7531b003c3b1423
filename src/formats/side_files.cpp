#include "formats/side_files.h"

#include <set>

#include "engine/core/text.h"
#include "platform/files.h"

namespace skerry {

std::optional<std::filesystem::path> describingSideFile(const std::filesystem::path& image) {
  // The world file of a.tif is a.tfw, a.tifw or a.wld.
  const std::string ending = image.extension().string();
  const char mark = ending == lowerCase(ending) ? 'w' : 'W';
  for (const std::string& world :
       {std::string{ending.at(1), ending.back(), mark}, ending + mark, std::string("wld")}) {
    const std::filesystem::path file = std::filesystem::path(image).replace_extension(world);
    if (isTaken(file)) return file;
  }
  // Most of these hold only statistics.
  const std::filesystem::path notes = image.string() + ".aux.xml";
  const std::string text = startOfFile(notes);
  for (const char* tag : {"<GeoTransform", "<Scale", "<Offset", "<NoDataValue", "<UnitType"}) {
    if (text.find(tag) != std::string::npos) return notes;
  }
  return {};
}

bool isSideFileName(const std::filesystem::path& file) {
  static const std::set<std::string> endings = {".tfw", ".tifw", ".pgw", ".jgw", ".wld", ".blw",
                                                ".prj", ".hdr",  ".stx", ".msk", ".ovr", ".aux"};
  const std::string name = lowerCase(file.filename().string());
  return endings.contains(lowerCase(file.extension().string())) || name.ends_with(".aux.xml");
}

}  // namespace skerry
