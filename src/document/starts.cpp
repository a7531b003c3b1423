#include "document/starts.h"

#include <stdexcept>

#include "engine/core/embedded.h"
#include "engine/core/units.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {

// assets/starts/NAME.json. The first line of each is a comment that sums it up.
std::span<const EmbeddedFile> startFiles();

namespace {

std::string startName(Start start) {
  constexpr std::array names = {"island", "mainland", "imported_map", "empty"};
  return names.at(static_cast<std::size_t>(start));
}

std::string_view startText(Start start) {
  for (const EmbeddedFile& file : startFiles()) {
    if (file.path == startName(start) + ".json") return file.content;
  }
  throw std::logic_error("a starting point has no recipe");
}

}  // namespace

std::string startTitle(Start start) {
  return displayName(startName(start));
}

std::string startSummary(Start start) {
  const std::string_view text = startText(start);
  return std::string(text.substr(0, text.find_first_of("\r\n")).substr(std::size("//")));
}

Recipe startRecipe(Start start) {
  return parseRecipe(startText(start));
}

}  // namespace skerry
