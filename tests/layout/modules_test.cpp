#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <set>

namespace skerry {
namespace {

namespace fs = std::filesystem;
using ModuleEdges = std::map<std::string, std::set<std::string>>;

const fs::path sourceRoot = SKERRY_SOURCE_DIR "/src";

struct ModuleRow {
  std::string folder;
  std::set<std::string> uses;
};

// Rows of the form | `folder` | job | `others`, `that it includes` |. Those go by their last parts.
std::vector<ModuleRow> readModuleTable() {
  const std::regex row(R"(\| `([\w/]+)` \|.*\|(.*)\|)");
  const std::regex name(R"(`(\w+)`)");
  std::vector<ModuleRow> rows;
  std::ifstream in(SKERRY_SOURCE_DIR "/docs/architecture.md");
  std::smatch match;
  for (std::string line; std::getline(in, line);) {
    if (!std::regex_match(line, match, row)) continue;
    rows.push_back(
        {match[1], {std::sregex_token_iterator(match[2].first, match[2].second, name, 1), {}}});
  }
  return rows;
}

// The last part of the folder whose row covers a path below src/, or nothing.
std::string moduleOf(const std::string& path, const std::vector<ModuleRow>& rows) {
  // Kernel texts, and the headers generated from them, belong to `kernel`.
  if (path.starts_with("kernels/") || path.starts_with("lib/")) return "kernel";
  for (const ModuleRow& row : rows) {
    if (path.starts_with(row.folder + "/")) return fs::path(row.folder).filename();
  }
  return {};
}

// Calls visit(file, included) for each #include of each source, with `included` in its brackets.
template <typename Visit>
void forEachInclude(const Visit& visit) {
  for (const auto& entry : fs::recursive_directory_iterator(sourceRoot)) {
    if (!entry.is_regular_file() || entry.path().extension() == ".cmake") continue;
    std::ifstream in(entry.path());
    for (std::string line; std::getline(in, line);) {
      if (line.starts_with("#include "))
        visit(relative(entry.path(), sourceRoot).string(), line.substr(9));
    }
  }
}

TEST(Modules, IncludeExactlyThoseThatTheArchitectureLists) {
  const std::vector<ModuleRow> rows = readModuleTable();
  ModuleEdges found;
  forEachInclude([&](const std::string& file, const std::string& included) {
    const std::string user = moduleOf(file, rows);
    EXPECT_NE(user, "") << file << " is in no folder of docs/architecture.md";
    const std::string used = included.starts_with('"') ? moduleOf(included.substr(1), rows) : "";
    if (!used.empty() && used != user && used != "core") found[user].insert(used);
  });
  ASSERT_GT(found.size(), 20U);

  std::set<std::string> above;
  for (const ModuleRow& row : rows) {
    const std::string name = fs::path(row.folder).filename();
    EXPECT_EQ(found[name], row.uses) << row.folder;
    EXPECT_THAT(row.uses, testing::IsSubsetOf(above))
        << row.folder << " must come after what it uses";
    EXPECT_TRUE(above.insert(name).second) << "two folders are called " << name;
  }
}

TEST(Modules, LeaveTheOperatingSystemToPlatformAndThreadsToJobs) {
  const std::regex system(
      "<(unistd.h|fcntl.h|sched.h|malloc.h|windows.h|c?signal|sys/|EGL/|fontconfig/|openssl/"
      "|dlfcn.h).*");
  // These sleep, or keep a context current.
  const std::set<std::string> haveReason = {"ui/window/window.cpp", "gpu/context_thread.h"};
  int inPlatform = 0;
  forEachInclude([&](const std::string& file, const std::string& included) {
    const bool isSystem = std::regex_match(included, system);
    if (file.starts_with("platform/")) {
      inPlatform += isSystem ? 1 : 0;
      return;
    }
    EXPECT_FALSE(isSystem) << file << " includes " << included;
    EXPECT_TRUE(included != "<thread>" || file.starts_with("jobs/") || haveReason.contains(file))
        << file;
  });
  EXPECT_GT(inPlatform, 5);
}

// On Windows these fail for long paths and for shares. See platform/file_system.h.
TEST(Modules, LeaveTheFileSystemToPlatform) {
  constexpr std::array calls = {
      "exists(",       "is_regular_file(",   "is_directory(", "create_director",  "canonical(",
      "absolute(",     "proximate(",         "equivalent(",   "last_write_time(", "file_size(",
      "current_path(", "directory_iterator", "fopen("};
  int inPlatform = 0;
  for (const auto& entry : fs::recursive_directory_iterator(sourceRoot)) {
    const std::string file = relative(entry.path(), sourceRoot).string();
    if (!file.ends_with(".cpp") && !file.ends_with(".h")) continue;
    std::ifstream in(entry.path());
    for (std::string line; std::getline(in, line);) {
      if (std::ranges::none_of(calls,
                               [&](const char* call) { return line.find(call) != line.npos; }))
        continue;
      ++inPlatform;
      EXPECT_TRUE(file.starts_with("platform/")) << file << ": " << line;
    }
  }
  EXPECT_GT(inPlatform, 3);
}

}  // namespace
}  // namespace skerry
