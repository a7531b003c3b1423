#include <cmath>
#include <csignal>

#include "support/program_fixture.h"

namespace skerry {
namespace {

class LargeExports : public ProgramTest {
 protected:
  /// Starts an export, and signals it once the shell condition holds. Returns its exit status.
  int interrupt(const std::string& arguments, const char* signalName,
                const std::string& condition = "[[ -n $(find . -name '*.part' -size +0) ]]") const {
    return run(fmt::format(R"(skerry export {} & pid=$!
        until {}; do kill -0 $pid || exit 99; sleep 0.01; done
        kill -{} $pid; wait $pid)",
                           arguments, condition, signalName))
        .status;
  }

  int peakKibibytes(const std::string& arguments) const {
    printed("command time -f %M -o ../peak skerry export " + arguments);
    return std::stoi(contentOf("../peak"));
  }
};

TEST_F(LargeExports, StoppedByASignalLeaveOnlyTheEarlierFile) {
  put("a.png", "earlier");
  std::map<std::string, int> statuses = {{"INT", 128 + SIGINT}, {"TERM", 128 + SIGTERM}};
  // Wine makes Ctrl-C of the first, and gives the low byte of STATUS_CONTROL_C_EXIT.
  if (isUnderWine()) statuses = {{"INT", 0x3A}};
  for (const auto& [name, status] : statuses) {
    EXPECT_EQ(interrupt("hills.json -o a.png --size 40000", name.c_str()), status);
    EXPECT_EQ(contentOf("a.png"), "earlier");
    EXPECT_THAT(namesIn(), ElementsAre("a.png", "hills.json"));
  }
}

TEST_F(LargeExports, KilledLeaveAHiddenDraftThatTheNextRunRemoves) {
  put("a.png", "earlier");
  EXPECT_EQ(interrupt("hills.json -o a.png --size 40000", "KILL"), 128 + SIGKILL);
  EXPECT_EQ(contentOf("a.png"), "earlier");
  EXPECT_THAT(namesIn(), ElementsAre(testing::EndsWith(".part"), "a.png", "hills.json"));
  printed("skerry export hills.json -o a.png --size 9");
  EXPECT_THAT(namesIn(), ElementsAre("a.png", "hills.json"));
}

// A limit on file size makes writes fail as a full disk does, and needs no privileges.
TEST_F(LargeExports, ThatRunOutOfRoomSpareTheEarlierFile) {
  for (const std::string file : {"a.png", "a.r16", "a.r32", "a.exr", "a.tif", "a.obj", "a.glb"}) {
    put(file, "earlier");
    // A Windows program cannot ignore the signal itself, and Wine has no code for this error.
    const std::string limit = isUnderWine() ? "trap '' XFSZ; ulimit -f 150; " : "ulimit -f 150; ";
    expectOneLineError(fmt::format("{}skerry export hills.json --size 400 -o {}", limit, file), 1,
                       file + (isUnderWine() ? "\": General failure" : "\": File too large"));
    EXPECT_EQ(contentOf(file), "earlier");
    EXPECT_THAT(namesIn(), ElementsAre(file, "hills.json"));
    std::filesystem::remove(file);
  }
}

TEST_F(LargeExports, OfTilesResumeAfterBeingKilled) {
  const std::string world = "hills.json --tiles 5x4 --size 600 --backend scalar --threads 1 -o ";
  ASSERT_EQ(interrupt(world + "out", "KILL", "[[ -e out/height_x2_y0.png ]]"), 128 + SIGKILL);
  const int finished = std::stoi(printed("ls out | grep -c height_"));
  EXPECT_THAT(printed("skerry export " + world + "out --resume --backend cpu"),
              HasSubstr(fmt::format("{} written, {} kept", 20 - finished, finished)));
  printed("skerry export " + world + "once --backend cpu && diff -r once out");
}

TEST_F(LargeExports, ShardedUnderGnuParallelEqualOneRun) {
  printed(R"(set -e
    world='hills.json --for unreal --tiles 3x3 --size 127'
    skerry export $world -o once
    PARALLEL_HOME=$PWD parallel --jobs 4 skerry export $world -o out --shard {}/4 ::: 1 2 3 4
    diff -r --exclude 'manifest*' once out
    skerry export $world -o out --resume | grep '0 written, 9 kept'
    diff -r once out)");
}

TEST_F(LargeExports, NeedMemoryForTheirWidthOnly) {
  // Many threads make as many strips as the budget allows.
  const std::string flags = "hills.json -o a.png --threads 16 --extent 16383 --size ";
  const int shallow = peakKibibytes(flags + "16384x2048");
  const int square = peakKibibytes(flags + "16384");
  EXPECT_LT(square, 256'000'000 / 1024);
  // The difference in pixels is 448 MiB.
  EXPECT_LT(square, shallow + 48 * 1024);

  const double height = printedJson("skerry sample hills.json --at 8491.5,-8891.5")["height"];
  EXPECT_EQ(std::stod(printed("gdallocationinfo -valonly a.png 16383 16383")),
            std::round((height + 500) / 2000 * 65535));
}

}  // namespace
}  // namespace skerry
