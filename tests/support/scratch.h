#pragma once

// For tests that work on real files, and check them with other people's programs.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace skerry {

/// Hills with no symmetry, around sea level.
inline constexpr const char* hillsJson = R"({
  "skerry": 1, "seed": 7,
  "world": {"height_min": -500, "height_max": 1500},
  "region": {"center": [300, -700], "extent": 4096},
  "layers": [{"id": "hills", "type": "noise", "basis": "opensimplex2", "wavelength": 1500,
              "amplitude": 200, "octaves": 4}]
})";

/// Runs each test in an empty working directory of its own.
class ScratchTest : public testing::Test {
 protected:
  struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
  };

  ScratchTest() {
    std::string pattern = std::filesystem::temp_directory_path() / "skerry-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
    root_ = pattern;
    create_directory(root_ / "work");
    current_path(root_ / "work");
  }
  ~ScratchTest() override {
    current_path(previous_);
    remove_all(root_);
  }

  static std::string contentOf(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    EXPECT_TRUE(stream) << "cannot read " << file;
    return (std::ostringstream() << stream.rdbuf()).str();
  }

  template <typename T>
  static std::vector<T> arrayIn(const std::filesystem::path& file) {
    const std::string bytes = contentOf(file);
    std::vector<T> values(bytes.size() / sizeof(T));
    std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
    return values;
  }

  static void put(const std::filesystem::path& file, std::string_view content) {
    std::ofstream(file, std::ios::binary) << content;
  }

  /// With hidden files.
  static std::set<std::string> namesIn(const std::filesystem::path& folder = ".") {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      names.insert(entry.path().filename());
    }
    return names;
  }

  /// A bash script, with no display.
  Outcome shell(const std::string& script) const {
    put(root_ / "script", "unset DISPLAY WAYLAND_DISPLAY\nexport GDAL_PAM_ENABLED=NO\n" + script);
    const std::string command =
        fmt::format("bash '{0}/script' >'{0}/out' 2>'{0}/err' </dev/null", root_.string());
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), contentOf(root_ / "out"), contentOf(root_ / "err")};
  }

  /// The standard output of a script that must succeed.
  std::string outputOf(const std::string& script) const {
    const Outcome outcome = shell(script);
    EXPECT_EQ(outcome.status, 0) << script << "\n" << outcome.err;
    return outcome.out;
  }

  /// An image's stored numbers as GDAL reads them, with its components interleaved.
  std::vector<float> readWithGdal(const std::string& file) const {
    outputOf(fmt::format(
        "gdal_translate -q -of ENVI -ot Float32 -co INTERLEAVE=BIP '{}' ../gdal.bin", file));
    return arrayIn<float>(root_ / "gdal.bin");
  }

  /// The same for EXR, which Debian's GDAL cannot read.
  std::vector<float> readWithOiio(const std::string& file) const {
    outputOf(fmt::format("oiiotool '{}' -d float -o ../oiio.tif", file));
    return readWithGdal("../oiio.tif");
  }

 private:
  std::filesystem::path previous_ = std::filesystem::current_path();
  std::filesystem::path root_;
};

}  // namespace skerry
