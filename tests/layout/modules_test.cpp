#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <set>

namespace skerry {
namespace {

using ModuleTable = std::map<std::string, std::set<std::string>>;

// Rows of the form | `module` | job | `others`, `that it may use` |, each after the ones it uses.
ModuleTable readModuleTable(const std::filesystem::path& page) {
  const std::regex row(R"(\| `(\w+)` \|.*\|(.*)\|)");
  const std::regex name("`(\\w+)`");
  ModuleTable allowed;
  std::ifstream in(page);
  std::smatch match;
  for (std::string line; std::getline(in, line);) {
    if (!std::regex_match(line, match, row)) continue;
    std::set<std::string> usable{match[1]};
    for (std::sregex_iterator used(match[2].first, match[2].second, name), end; used != end;
         ++used) {
      const std::set<std::string>& inherited = allowed.at((*used)[1]);
      usable.insert(inherited.begin(), inherited.end());
    }
    allowed[match[1]] = usable;
  }
  return allowed;
}

}  // namespace

TEST(Modules, IncludeOnlyWhatTheArchitectureAllows) {
  const std::filesystem::path root = SKERRY_SOURCE_DIR;
  const ModuleTable allowed = readModuleTable(root / "docs/architecture.md");
  const std::regex include("#include \"(\\w+)/.*");
  int includesSeen = 0;
  for (const auto& folder : std::filesystem::directory_iterator(root / "src")) {
    if (!folder.is_directory()) continue;
    const std::string module = folder.path().filename().string();
    ASSERT_TRUE(allowed.contains(module)) << module << " is not in docs/architecture.md";
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
      if (!file.is_regular_file()) continue;
      std::ifstream in(file.path());
      std::smatch match;
      for (std::string line; std::getline(in, line);) {
        if (!line.starts_with('#') || !std::regex_match(line, match, include)) continue;
        // Kernel texts, and the headers generated from them, belong to `kernel`.
        const std::string used =
            match[1] == "kernels" || match[1] == "lib" ? "kernel" : match.str(1);
        if (!allowed.contains(used)) continue;
        ++includesSeen;
        EXPECT_TRUE(allowed.at(module).contains(used)) << file.path() << " includes " << used;
      }
    }
  }
  EXPECT_GT(includesSeen, 100);
}

}  // namespace skerry
