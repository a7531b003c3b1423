#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "engine/kernel/exactness_scan.h"

namespace skerry {
namespace {

std::string shaderText(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(std::filesystem::path(SKERRY_SOURCE_DIR) / "shaders" / path).rdbuf();
  return text.str();
}

std::string withIncludes(const std::string& path) {
  std::istringstream in(shaderText(path));
  std::string text;
  for (std::string line; std::getline(in, line);) {
    const std::size_t quote = line.find('"');
    text += line.starts_with("#include")
                ? withIncludes(line.substr(quote + 1, line.size() - quote - 2))
                : line + '\n';
  }
  return text;
}

std::vector<std::string> faultsInBody(const std::string& body) {
  return exactnessFaults("KERNEL Real f(Real a, Real b, Bits n) { " + body + " }",
                         "struct Pair { Real x; Real y; }; KERNEL Real g(Real a) { return a; }");
}

}  // namespace

TEST(KernelTexts, UseOnlyOperationsThatEveryGpuRoundsAlike) {
  const std::string common = shaderText("lib/math.glsl") + shaderText("lib/wide.glsl");
  EXPECT_THAT(exactnessFaults(common, ""), testing::IsEmpty());
  int scanned = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(SKERRY_SOURCE_DIR "/shaders/kernels")) {
    const std::string path = "kernels/" + file.path().filename().string();
    EXPECT_THAT(exactnessFaults(withIncludes(path), common), testing::IsEmpty()) << path;
    ++scanned;
  }
  EXPECT_GT(scanned, 15);
}

TEST(KernelTexts, TheScanPassesSoundCode) {
  EXPECT_THAT(faultsInBody("precise Real c = (a + b) * g(b) - 0.5f; Bits m = n * 3u + 1u; "
                           "if (m == n) c = c * a; return select(c < -1.0f, c, a);"),
              testing::IsEmpty());
}

TEST(KernelTexts, TheScanCatchesEachKindOfFault) {
  for (const char* body :
       {"precise Real c = a / b;", "precise Real c = sqrt(a);", "precise Real c = mix(a, b, a);",
        "Real c = a;", "float c = 1.0f;", "Pair p;", "return a * b;", "precise Real c = g(a * b);",
        "Mask m = a + b < a;", "a = a * b;", "precise Real c = a * 0.5;",
        "if (a * b > b) return a;"}) {
    EXPECT_THAT(faultsInBody(body), testing::Not(testing::IsEmpty())) << body;
  }
}

}  // namespace skerry
