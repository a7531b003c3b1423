#include <gmock/gmock.h>

#include <filesystem>
#include <latch>

#include "engine/core/error.h"
#include "engine/core/work.h"
#include "gpu/gpu_backend.h"
#include "gpu/shader.h"
#include "support/sampling.h"

namespace skerry {
namespace {

class BrokenDriver : public testing::Test {
 protected:
  ~BrokenDriver() override {
    for (const auto& restore : restores_) restore();
  }

  // Puts a stand-in for one of the loader's functions until the test ends.
  template <typename Function>
  void replace(Function& pointer, std::type_identity_t<Function> standIn) {
    restores_.emplace_back([&pointer, real = pointer] { pointer = real; });
    pointer = standIn;
  }

  std::string failure(const GpuBackend& gpu) const {
    try {
      valuesOn(Raster({}, 9000, 50, 40), program, gpu);
      return "none";
    } catch (const Failure& error) {
      return error.what();
    }
  }

  static constexpr std::chrono::seconds shortDeadline{3};
  Program program = Plan(recipeOfLayers(R"({"type": "constant", "value": 5})")).program("height");

 private:
  std::vector<std::function<void()>> restores_;
};

TEST_F(BrokenDriver, ThatComputesNothingIsCaught) {
  const GpuBackend gpu;
  replace(glad_glDispatchCompute, [](GLuint, GLuint, GLuint) {});
  EXPECT_THAT(failure(gpu), testing::HasSubstr("wrong values"));
}

TEST_F(BrokenDriver, ThatReturnsNoMemoryIsCaught) {
  const GpuBackend gpu;
  replace(glad_glMapBuffer, [](GLenum, GLenum) -> void* { return nullptr; });
  EXPECT_THAT(failure(gpu), testing::HasSubstr("no results"));
}

TEST_F(BrokenDriver, ThatNeverFinishesMeetsTheDeadlineOrACancellation) {
  const GpuBackend gpu(std::make_shared<BakeCache>(), makeComputeContext, shortDeadline);
  static std::atomic<int> waits = 0;
  replace(glad_glClientWaitSync, [](GLsync, GLbitfield, GLuint64) -> GLenum {
    ++waits;
    return GL_TIMEOUT_EXPIRED;
  });
  {
    const WorkScope scope({.isCancelled = [] { return waits > 5; }});
    EXPECT_THROW(failure(gpu), Cancelled);
  }
  EXPECT_THAT(failure(gpu), testing::HasSubstr("has not answered for 3 s"));
}

TEST_F(BrokenDriver, ThatNeverReturnsMeetsTheDeadlineAndIsLeftBehind) {
  const GpuBackend gpu(std::make_shared<BakeCache>(), makeComputeContext, shortDeadline);
  static std::atomic<int> calls = 0;
  replace(glad_glDispatchCompute, [](GLuint, GLuint, GLuint) {
    ++calls;
    std::latch(1).wait();
  });
  EXPECT_THAT(failure(gpu), testing::HasSubstr("has not answered"));
  EXPECT_THAT(failure(gpu), testing::HasSubstr("has not answered"));
  EXPECT_EQ(calls, 1);
}

TEST_F(BrokenDriver, IsNotSuspectedAfterTheProcessWasStopped) {
  const GpuBackend gpu(std::make_shared<BakeCache>(), makeComputeContext, std::chrono::seconds(2));
  ASSERT_EQ(failure(gpu), "none");
  // As Ctrl-Z in the middle of a task, and fg after longer than the deadline.
  replace(glad_glFlush, [] {
    EXPECT_EQ(std::system("kill -STOP $PPID; sleep 2.5; kill -CONT $PPID; sleep 0.1"), 0);
  });
  EXPECT_EQ(failure(gpu), "none");
}

TEST(ShaderSources, AreAsciiAsTheDriverGetsThem) {
  int count = 0;
  const std::filesystem::path root = SKERRY_SOURCE_DIR "/shaders";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (!entry.is_regular_file()) continue;
    const std::string text = shaderSource(relative(entry.path(), root).string());
    EXPECT_TRUE(std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 128; }))
        << entry;
    ++count;
  }
  EXPECT_GT(count, 50);
}

}  // namespace
}  // namespace skerry
