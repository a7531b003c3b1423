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

  Outcome run(const std::string& script) const { return shell(onPath + script); }
  std::string printed(const std::string& script) const { return outputOf(onPath + script); }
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
  static constexpr const char* onPath = "export PATH='" SKERRY_PROGRAM_DIR "':$PATH\n";
};

}  // namespace skerry
