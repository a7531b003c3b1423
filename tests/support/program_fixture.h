#pragma once

#include <nlohmann/json.hpp>

#include "support/scratch.h"

namespace skerry {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Runs the real program, as `skerry`, in a folder that holds hills.json.
class ProgramTest : public ScratchTest {
 protected:
  ProgramTest() { put("hills.json", hillsJson); }

  /// scripts/check-packages runs these tests against the Windows build too.
  static bool isUnderWine() { return std::getenv("SKERRY_UNDER_WINE") != nullptr; }
  static std::string programFolder() {
    return isUnderWine() ? std::getenv("SKERRY_UNDER_WINE") : SKERRY_PROGRAM_DIR;
  }

  /// The path as a message gives it.
  static std::string shown(std::string path) {
    if (isUnderWine()) std::ranges::replace(path, '/', '\\');
    return path;
  }

  Outcome run(const std::string& script) const { return shell(onPath() + script); }
  std::string printed(const std::string& script) const { return outputOf(onPath() + script); }
  nlohmann::json printedJson(const std::string& script) const {
    return nlohmann::json::parse(printed(script));
  }

  void expectOneLineError(const std::string& script, int status, const std::string& cause) const {
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, status) << script;
    EXPECT_EQ(outcome.out, "") << script;
    EXPECT_THAT(outcome.err, AllOf(testing::StartsWith("skerry: "), HasSubstr(cause))) << script;
    EXPECT_EQ(outcome.err.find('\n'), outcome.err.size() - 1) << outcome.err;
  }

 private:
  static std::string onPath() { return "export PATH='" + programFolder() + "':$PATH\n"; }
};

}  // namespace skerry
