#include "export/tile_model.h"

#include <cmath>
#include <cstring>

#include "export/triangulation.h"

namespace skerry {
namespace {

class FloatCollector final : public ImageWriter {
 public:
  explicit FloatCollector(std::vector<float>& values) : values_(values) {}

  void write(const Strip& strip) override {
    const std::size_t start = values_.size();
    values_.resize(start + strip.pixels.size() / sizeof(float));
    std::memcpy(&values_[start], strip.pixels.data(), strip.pixels.size());
  }

 private:
  std::vector<float>& values_;
};

class TileModeller {
 public:
  TileModeller(const ExportJob& job, const Tile& tile, const Sampler& sampler)
      : job_(job),
        tile_(tile),
        sampler_(sampler),
        width_(job.outline.width),
        height_(job.outline.height) {}

  Model make(const WaterMesh& inland) {
    const HeightGrid grid = sampleHeights();
    Model model;
    model.texturePng = sampleTexture();
    const double maxError = job_.request.mesh.maxErrorMetres;
    Triangulation mesh =
        maxError == 0 ? triangulateFully(grid)
                      : triangulateWithin(grid, maxError, [&] { sampler_.progress.advance(); });
    model.largestErrorMetres = mesh.largestError;
    model.ground.corners = std::move(mesh.corners);
    model.ground.vertices.reserve(mesh.samples.size());
    for (const std::uint32_t sample : mesh.samples) {
      const auto index = static_cast<int>(sample);
      model.ground.vertices.push_back(groundVertex(index % width_, index / width_));
    }
    if (job_.request.mesh.water) model.water = waterPart(inland);
    return model;
  }

 private:
  MapStream streamOf(const std::string& name, Format format, int width, int height) const {
    const Map map = findMaps(job_.plan, name, NormalConvention::OpenGl).front();
    return {map, layoutOf(map, format, width, height)};
  }

  // With one more sample all round, normals along an edge are the same in both of its tiles.
  HeightGrid sampleHeights() {
    const auto columns = job_.mosaic.columns(tile_.firstSampleColumn - 1, width_ + 2);
    const auto rows = job_.mosaic.rows(tile_.firstSampleRow - 1, height_ + 2);
    MapStream stream = streamOf("height", Format::R32, width_ + 2, height_ + 2);
    stream.writer = std::make_unique<FloatCollector>(padded_);
    streamMaps(sampler_, Samples::grid(columns, rows), {&stream, 1});

    HeightGrid grid = {width_, height_};
    for (int j = 0; j < height_; ++j) {
      for (int i = 0; i < width_; ++i) grid.metres.push_back(heightAt(i, j));
    }
    return grid;
  }

  float heightAt(int i, int j) const { return padded_[(j + 1) * (width_ + 2) + i + 1]; }

  std::vector<std::uint8_t> sampleTexture() const {
    const Box sheet = job_.sheetOf(tile_);
    const auto columns = spreadEvenly(sheet.low.x, sheet.high.x, job_.textureWidth());
    const auto rows = spreadEvenly(sheet.high.y, sheet.low.y, job_.textureHeight());

    std::vector<std::uint8_t> png;
    MapStream stream = streamOf("color", Format::Png, job_.textureWidth(), job_.textureHeight());
    stream.writer = makePngWriter(
        [&](auto bytes) { png.insert(png.end(), bytes.begin(), bytes.end()); }, stream.layout, {});
    streamMaps(sampler_, Samples::grid(columns, rows), {&stream, 1});
    return png;
  }

  ModelVertex flatVertex(int i, int j, float metresUp) const {
    const Raster& mosaic = job_.mosaic;
    const double east = mosaic.x(tile_.firstSampleColumn + i) - mosaic.center().x;
    const double south = mosaic.center().y - mosaic.y(tile_.firstSampleRow + j);
    // The centres of the outermost pixels lie on the tile's edges.
    const auto texel = [](double sample, int samples, int pixels) {
      return static_cast<float>((sample / (samples - 1) * (pixels - 1) + 0.5) / pixels);
    };
    return {{static_cast<float>(east), metresUp, static_cast<float>(south)},
            {0, 1, 0},
            {texel(i, width_, job_.textureWidth()), texel(j, height_, job_.textureHeight())}};
  }

  ModelVertex groundVertex(int i, int j) const {
    const double east = heightAt(i - 1, j) - heightAt(i + 1, j);
    const double up = 2 * job_.mosaic.step();
    const double south = heightAt(i, j - 1) - heightAt(i, j + 1);
    const double size = std::sqrt(east * east + up * up + south * south);
    ModelVertex vertex = flatVertex(i, j, heightAt(i, j));
    vertex.normal = {static_cast<float>(east / size), static_cast<float>(up / size),
                     static_cast<float>(south / size)};
    return vertex;
  }

  ModelPart waterPart(const WaterMesh& inland) const {
    const auto level = static_cast<float>(job_.plan.world().seaLevel);
    ModelPart part{{flatVertex(0, 0, level), flatVertex(width_ - 1, 0, level),
                    flatVertex(0, height_ - 1, level), flatVertex(width_ - 1, height_ - 1, level)},
                   {0, 2, 1, 1, 2, 3}};
    const auto first = static_cast<std::uint32_t>(part.vertices.size());
    for (const std::uint32_t corner : inland.corners) part.corners.push_back(first + corner);
    for (const WaterVertex& vertex : inland.vertices) {
      const Vec2 place = vertex.place - job_.mosaic.center();
      part.vertices.push_back({{static_cast<float>(place.x), static_cast<float>(vertex.level),
                                static_cast<float>(-place.y)},
                               {0, 1, 0},
                               {}});
    }
    return part;
  }

  const ExportJob& job_;
  const Tile& tile_;
  const Sampler& sampler_;
  int width_;
  int height_;
  std::vector<float> padded_;
};

}  // namespace

Model makeTileModel(const ExportJob& job, const Tile& tile, const Sampler& sampler,
                    const WaterMesh& inland) {
  return TileModeller(job, tile, sampler).make(inland);
}

}  // namespace skerry
