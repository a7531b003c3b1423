// Wavefront OBJ, with its MTL file and texture.

#include <fmt/compile.h>

#include <algorithm>
#include <iterator>

#include "formats/model.h"

namespace skerry {
namespace {

// OBJ has no quoting: a space ends a file name, and a hash starts a comment.
std::string objSafeName(std::string name) {
  const auto isSpecial = [](unsigned char letter) {
    return letter <= ' ' || letter == '#' || letter == '\\';
  };
  std::replace_if(name.begin(), name.end(), isSpecial, '_');
  if (name.starts_with('-')) name[0] = '_';
  return name;
}

class ObjText {
 public:
  ObjText(AtomicFile& file, const std::function<void()>& checkpoint)
      : file_(file), checkpoint_(checkpoint) {}

  void addPart(std::string_view name, const ModelPart& part) {
    line(FMT_COMPILE("o {0}\nusemtl {0}\ns 1\n"), name);
    for (const ModelVertex& vertex : part.vertices) {
      line(FMT_COMPILE("v {} {} {}\n"), vertex.position[0], vertex.position[1], vertex.position[2]);
    }
    for (const ModelVertex& vertex : part.vertices) {
      line(FMT_COMPILE("vt {} {}\n"), vertex.texture[0], 1 - vertex.texture[1]);
    }
    for (const ModelVertex& vertex : part.vertices) {
      line(FMT_COMPILE("vn {} {} {}\n"), vertex.normal[0], vertex.normal[1], vertex.normal[2]);
    }
    for (std::size_t i = 0; i < part.corners.size(); i += 3) {
      line(FMT_COMPILE("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n"), nextVertex_ + part.corners[i],
           nextVertex_ + part.corners[i + 1], nextVertex_ + part.corners[i + 2]);
    }
    nextVertex_ += part.vertices.size();
    flush();
  }

 private:
  template <typename Pattern, typename... Values>
  void line(const Pattern& pattern, const Values&... values) {
    fmt::format_to(std::back_inserter(text_), pattern, values...);
    if (text_.size() > std::size_t{1} << 20) flush();
  }

  void flush() {
    file_.write(text_);
    text_.clear();
    checkpoint_();
  }

  AtomicFile& file_;
  const std::function<void()>& checkpoint_;
  std::string text_;
  std::size_t nextVertex_ = 1;
};

}  // namespace

void writeObj(const Model& model, AtomicFile& file, FileSet& others,
              const std::function<void()>& checkpoint) {
  const std::filesystem::path folder = file.path().parent_path();
  const std::string stem = objSafeName(file.path().stem().string());
  const std::string textureName = stem + "_texture.png";
  others.add(folder / textureName).write(model.texturePng);

  AtomicFile& materials = others.add(folder / (stem + ".mtl"));
  materials.write(fmt::format("newmtl terrain\nKd 1 1 1\nKs 0 0 0\nmap_Kd {}\n", textureName));
  file.write(fmt::format("# Metres; x east, y up, z south\nmtllib {}.mtl\n", stem));
  ObjText text(file, checkpoint);
  text.addPart("terrain", model.ground);
  if (model.water) {
    const auto& color = modelWaterColor;
    materials.write(fmt::format("\nnewmtl water\nKd {} {} {}\nKs 0.5 0.5 0.5\nNs 700\nd {}\n",
                                color[0], color[1], color[2], color[3]));
    text.addPart("water", *model.water);
  }
}

}  // namespace skerry
