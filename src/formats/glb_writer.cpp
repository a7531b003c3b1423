// Binary glTF 2.0. The arrays go from the model to the file without another copy.

#include <algorithm>
#include <cstddef>
#include <nlohmann/json.hpp>

#include "formats/model.h"

namespace skerry {
namespace {

// glTF names its constants by their OpenGL values.
constexpr int gltfUnsignedInt = 5125;
constexpr int gltfFloat = 5126;
constexpr int gltfVertexBuffer = 34962;
constexpr int gltfIndexBuffer = 34963;
constexpr int gltfClampToEdge = 33071;

constexpr std::uint32_t paddedToWords(std::size_t bytes) {
  return static_cast<std::uint32_t>((bytes + 3) / 4 * 4);
}

template <typename Array>
std::span<const std::uint8_t> bytesOf(const Array& array) {
  return {reinterpret_cast<const std::uint8_t*>(array.data()), array.size() * sizeof(array[0])};
}

class GlbBuilder {
 public:
  using Json = nlohmann::ordered_json;

  GlbBuilder() {
    root_["asset"] = {{"version", "2.0"}, {"generator", "Skerry"}};
    root_["scene"] = 0;
  }

  std::size_t addTexture(std::span<const std::uint8_t> png) {
    const std::size_t view = addView(png, Json::object());
    const std::size_t image =
        add("images", {{"name", "color"}, {"mimeType", "image/png"}, {"bufferView", view}});
    const std::size_t sampler =
        add("samplers", {{"wrapS", gltfClampToEdge}, {"wrapT", gltfClampToEdge}});
    return add("textures", {{"source", image}, {"sampler", sampler}});
  }

  void addPart(const std::string& name, const ModelPart& part, Json material) {
    const std::size_t vertices =
        addView(bytesOf(part.vertices),
                {{"byteStride", sizeof(ModelVertex)}, {"target", gltfVertexBuffer}});
    const auto attribute = [&](std::size_t offset, const char* type) {
      return add("accessors", {{"bufferView", vertices},
                               {"byteOffset", offset},
                               {"componentType", gltfFloat},
                               {"count", part.vertices.size()},
                               {"type", type}});
    };
    Json primitive;
    primitive["attributes"]["POSITION"] = attribute(offsetof(ModelVertex, position), "VEC3");
    addBounds(root_["accessors"].back(), part);
    primitive["attributes"]["NORMAL"] = attribute(offsetof(ModelVertex, normal), "VEC3");
    primitive["attributes"]["TEXCOORD_0"] = attribute(offsetof(ModelVertex, texture), "VEC2");

    const std::size_t corners = addView(bytesOf(part.corners), {{"target", gltfIndexBuffer}});
    primitive["indices"] = add("accessors", {{"bufferView", corners},
                                             {"componentType", gltfUnsignedInt},
                                             {"count", part.corners.size()},
                                             {"type", "SCALAR"}});
    material["name"] = name;
    primitive["material"] = add("materials", std::move(material));
    const std::size_t mesh = add("meshes", {{"name", name}, {"primitives", {primitive}}});
    const std::size_t node = add("nodes", {{"name", name}, {"mesh", mesh}});
    root_["scenes"][0]["nodes"].push_back(node);
  }

  void write(AtomicFile& file) {
    constexpr std::uint32_t gltfMagic = 0x46546C67;
    constexpr std::uint32_t jsonMagic = 0x4E4F534A;
    constexpr std::uint32_t binaryMagic = 0x004E4942;
    constexpr std::uint32_t headerBytes = 12 + 8 + 8;
    add("buffers", {{"byteLength", binaryBytes_}});
    std::string text = root_.dump();
    const std::uint32_t textBytes = paddedToWords(text.size());
    text.resize(textBytes, ' ');

    const std::uint32_t fileBytes = headerBytes + textBytes + binaryBytes_;
    file.write(bytesOf(std::array{gltfMagic, 2U, fileBytes, textBytes, jsonMagic}));
    file.write(text);
    file.write(bytesOf(std::array{binaryBytes_, binaryMagic}));
    for (const std::span<const std::uint8_t> piece : pieces_) {
      file.write(piece);
      file.write(std::string(paddedToWords(piece.size()) - piece.size(), '\0'));
    }
  }

 private:
  std::size_t add(const char* list, Json item) {
    root_[list].push_back(std::move(item));
    return root_[list].size() - 1;
  }

  std::size_t addView(std::span<const std::uint8_t> bytes, Json view) {
    view.update({{"buffer", 0}, {"byteOffset", binaryBytes_}, {"byteLength", bytes.size()}});
    pieces_.push_back(bytes);
    binaryBytes_ += paddedToWords(bytes.size());
    return add("bufferViews", std::move(view));
  }

  static void addBounds(Json& accessor, const ModelPart& part) {
    for (int axis = 0; axis < 3; ++axis) {
      const auto [lowest, highest] = std::minmax_element(
          part.vertices.begin(), part.vertices.end(),
          [&](const auto& a, const auto& b) { return a.position[axis] < b.position[axis]; });
      accessor["min"].push_back(lowest->position[axis]);
      accessor["max"].push_back(highest->position[axis]);
    }
  }

  Json root_;
  std::vector<std::span<const std::uint8_t>> pieces_;
  std::uint32_t binaryBytes_ = 0;
};

}  // namespace

void writeGlb(const Model& model, AtomicFile& file) {
  GlbBuilder builder;
  GlbBuilder::Json ground;
  ground["pbrMetallicRoughness"] = {{"metallicFactor", 0}, {"roughnessFactor", 1}};
  ground["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
      builder.addTexture(model.texturePng);
  builder.addPart("terrain", model.ground, std::move(ground));
  if (model.water) {
    GlbBuilder::Json water;
    water["pbrMetallicRoughness"] = {
        {"baseColorFactor", modelWaterColor}, {"metallicFactor", 0}, {"roughnessFactor", 0.15}};
    water["alphaMode"] = "BLEND";
    builder.addPart("water", *model.water, std::move(water));
  }
  builder.write(file);
}

}  // namespace skerry
