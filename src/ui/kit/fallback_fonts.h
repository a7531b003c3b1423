#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace skerry {

/// Finds installed fonts for the characters beyond Inter's Latin, Greek and Cyrillic. It passes
/// over those that Dear ImGui's stb_truetype cannot read, at which that would abort.
class FallbackFonts {
 public:
  /// A file, and the index of a face in it.
  using Face = std::pair<std::string, int>;

  std::set<Face> facesFor(const std::set<char16_t>& characters);

 private:
  std::map<Face, std::vector<bool>> characters_;
};

}  // namespace skerry
