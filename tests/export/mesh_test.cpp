#include <tiny_gltf.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/color.h"
#include "engine/core/hash.h"
#include "export/triangulation.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

using Triple = std::array<float, 3>;

// A mesh file as tinygltf reads it.
struct ReadGlb {
  explicit ReadGlb(const std::string& file) {
    std::string error;
    std::string warning;
    EXPECT_TRUE(tinygltf::TinyGLTF().LoadBinaryFromFile(&model, &error, &warning, file)) << error;
    EXPECT_EQ(warning, "");
  }

  template <typename T>
  std::vector<T> read(int index) const {
    const tinygltf::Accessor& accessor = model.accessors.at(index);
    const tinygltf::BufferView& view = model.bufferViews.at(accessor.bufferView);
    std::vector<T> values(accessor.count);
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::size_t offset =
          view.byteOffset + accessor.byteOffset + i * accessor.ByteStride(view);
      std::memcpy(&values[i], &model.buffers.at(view.buffer).data.at(offset), sizeof(T));
    }
    return values;
  }
  template <typename T = Triple>
  std::vector<T> attribute(const char* name, int mesh = 0) const {
    return read<T>(model.meshes.at(mesh).primitives.at(0).attributes.at(name));
  }
  std::vector<std::uint32_t> corners() const {
    return read<std::uint32_t>(model.meshes.at(0).primitives.at(0).indices);
  }

  tinygltf::Model model;
};

// By brute force, with every sample tried against every triangle. It also checks that the triangles
// face up and cover the grid once.
double measuredError(const HeightGrid& grid, const Triangulation& mesh) {
  const auto placeOf = [&](std::size_t sample) {
    const std::size_t row = sample / grid.width;
    return Vec2{static_cast<double>(sample % grid.width), -static_cast<double>(row)};
  };
  double area = 0;
  double largest = 0;
  for (std::size_t first = 0; first < mesh.corners.size(); first += 3) {
    const auto sampleAt = [&](int k) { return mesh.samples.at(mesh.corners[first + k % 3]); };
    const auto weight = [&](int k, Vec2 p) {
      return cross(placeOf(sampleAt(k + 1)) - p, placeOf(sampleAt(k + 2)) - p);
    };
    const double whole = weight(0, placeOf(sampleAt(0)));
    EXPECT_GT(whole, 0);
    area += whole / 2;
    for (std::size_t sample = 0; sample < grid.metres.size(); ++sample) {
      const Vec2 p = placeOf(sample);
      if (weight(0, p) < 0 || weight(1, p) < 0 || weight(2, p) < 0) continue;
      double surface = 0;
      for (int k = 0; k < 3; ++k) surface += weight(k, p) / whole * grid.metres[sampleAt(k)];
      largest = std::max(largest, std::abs(surface - grid.metres[sample]));
    }
  }
  EXPECT_EQ(area, (grid.width - 1) * (grid.height - 1));
  return largest;
}

TEST(Triangulating, KeepsWithinTheErrorThatItReports) {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    HeightGrid grid = {2 + static_cast<int>(random.below(18)),
                       2 + static_cast<int>(random.below(18))};
    // Few distinct heights make many ties, and many points in line.
    for (int i = 0; i < grid.width * grid.height; ++i) {
      grid.metres.push_back(static_cast<float>(random.below(trial % 2 == 0 ? 4 : 1000)));
    }
    const double allowed = random.uniform(0.01, trial % 2 == 0 ? 3 : 700);
    const Triangulation mesh = triangulateWithin(grid, allowed, [] {});
    ASSERT_LE(mesh.largestError, allowed);
    ASSERT_NEAR(measuredError(grid, mesh), mesh.largestError, 1e-9);
    ASSERT_NEAR(measuredError(grid, triangulateFully(grid)), 0, 1e-9);
  }
}

TEST(Triangulating, NeedsTwoTrianglesForAPlane) {
  HeightGrid grid = {30, 20};
  for (int j = 0; j < 20; ++j) {
    for (int i = 0; i < 30; ++i) grid.metres.push_back(static_cast<float>(3 * i - 2 * j));
  }
  EXPECT_EQ(triangulateWithin(grid, 0.001, [] {}).corners.size(), 6);
}

using Meshes = ExportTest;

TEST_F(Meshes, HaveAVertexForEachSampleWithYUp) {
  write("a.glb");
  const ReadGlb glb("a.glb");
  const std::vector<Triple> positions = glb.attribute("POSITION");
  const std::vector<float> heights = probe();
  ASSERT_EQ(positions.size(), heights.size());
  for (int i = 0; i < 65 * 33; ++i) {
    const int row = i / 65;
    ASSERT_THAT(positions[i], ElementsAre(i % 65 * 64 - 2048, heights[i], row * 64 - 1024));
  }
  EXPECT_EQ(glb.corners().size(), 64 * 32 * 6);
  EXPECT_THAT(glb.model.accessors[0].maxValues,
              ElementsAre(2048, *std::max_element(heights.begin(), heights.end()), 1024));
  EXPECT_EQ(glb.model.meshes.size(), 1);
}

TEST_F(Meshes, HaveTheTerrainsNormals) {
  set("world.slope_step=128");
  write("a.glb");
  const std::vector<Triple> normals = ReadGlb("a.glb").attribute("NORMAL");
  const std::array expected = {probe("normal_x"), probe("normal_z"), probe("normal_y")};
  for (std::size_t i = 0; i < normals.size(); ++i) {
    ASSERT_THAT(normals[i], Pointwise(FloatNear(1e-5F),
                                      Triple{expected[0][i], expected[1][i], -expected[2][i]}));
  }
}

TEST_F(Meshes, PutEachVertexOnItsOwnColour) {
  request.mesh.textureWidth = 129;
  write("a.glb");
  const ReadGlb glb("a.glb");
  const tinygltf::Image& image = glb.model.images.at(0);
  ASSERT_EQ(image.width, 129);
  ASSERT_EQ(image.height, 65);
  const auto places = glb.attribute<std::array<float, 2>>("TEXCOORD_0");
  const std::vector<float> colors = probe("color");
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto texel =
        static_cast<std::size_t>(std::floor(places[i][1] * 65) * 129 + places[i][0] * 129);
    const unsigned char* rgb = &image.image.at(texel * image.component);
    ASSERT_EQ((Color{rgb[0], rgb[1], rgb[2]}), Color::fromSample(colors[i]));
  }
}

TEST_F(Meshes, CanHaveWaterAtSeaLevel) {
  request.mesh.water = true;
  set("world.sea_level=12");
  write("a.glb");
  EXPECT_THAT(ReadGlb("a.glb").attribute("POSITION", 1),
              ElementsAre(Triple{-2048, 12, -1024}, Triple{2048, 12, -1024},
                          Triple{-2048, 12, 1024}, Triple{2048, 12, 1024}));
}

TEST_F(Meshes, ReportTheirMeasuredErrorWhenSimplified) {
  request.mesh.maxErrorMetres = 30;
  const std::string note = write("a.glb").notes.back();
  const ReadGlb glb("a.glb");
  Triangulation mesh = {.corners = glb.corners()};
  for (const Triple& p : glb.attribute("POSITION")) {
    mesh.samples.push_back(
        static_cast<std::uint32_t>((p[2] + 1024) / 64 * 65 + (p[0] + 2048) / 64));
  }
  const double error = measuredError({65, 33, probe()}, mesh);
  EXPECT_LE(error, 30);
  EXPECT_LT(mesh.corners.size(), 64 * 32 * 6 / 2);
  EXPECT_EQ(note, fmt::format("Mesh: {} triangles; largest vertical error {:.6g} m",
                              mesh.corners.size() / 3, error));
}

TEST_F(Meshes, OfSimplifiedTilesMeetWithoutCracks) {
  request.tiles = Tiling{.columns = 2};
  request.format = Format::Glb;
  request.mesh.maxErrorMetres = 10;
  write("out");
  const auto seamOf = [](const char* file) {
    const ReadGlb glb(file);
    const std::vector<Triple> positions = glb.attribute("POSITION");
    const std::vector<Triple> normals = glb.attribute("NORMAL");
    std::set<std::pair<Triple, Triple>> seam;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (positions[i][0] == 0) seam.emplace(positions[i], normals[i]);
    }
    return seam;
  };
  const auto west = seamOf("out/height_x0_y0.glb");
  EXPECT_THAT(west.size(), AllOf(testing::Gt(2), testing::Lt(33)));
  EXPECT_EQ(west, seamOf("out/height_x1_y0.glb"));
}

TEST_F(Meshes, AreTheSameInObj) {
  request.mesh = {.water = true, .maxErrorMetres = 20};
  write("a.glb");
  const ReadGlb glb("a.glb");
  write("my map.obj");
  EXPECT_THAT(contentOf("my_map.mtl"), HasSubstr("map_Kd my_map_texture.png"));
  EXPECT_EQ(readWithGdal("my_map_texture.png").size(), 65 * 33 * 3);

  const std::string text = contentOf("my map.obj");
  EXPECT_THAT(text, HasSubstr("mtllib my_map.mtl"));
  std::istringstream ground(text.substr(0, text.find("o water")));
  std::vector<Triple> positions;
  std::vector<std::uint32_t> corners;
  for (std::string word; ground >> word;) {
    if (word == "v") {
      for (float& part : positions.emplace_back()) ground >> part;
    } else if (word.find('/') != std::string::npos) {
      corners.push_back(std::stoi(word) - 1);
    }
  }
  EXPECT_EQ(positions, glb.attribute("POSITION"));
  EXPECT_EQ(corners, glb.corners());
  // The water's last corner is the file's last vertex.
  EXPECT_THAT(text, testing::EndsWith(fmt::format(" {0}/{0}/{0}\n", positions.size() + 4)));
}

}  // namespace
}  // namespace skerry
