// Wavefront OBJ, with its MTL file and texture.

#include <fmt/compile.h>

#include <algorithm>
#include <iterator>

#include "engine/core/text.h"
#include "engine/core/work.h"
#include "formats/model.h"
#include "platform/files.h"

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

constexpr std::string_view materialsStart = "newmtl terrain\nKd 1 1 1\nKs 0 0 0\nmap_Kd ";

ObjSideFiles sideFilesNamed(const std::filesystem::path& obj, const std::string& stem) {
  return {obj.parent_path() / (stem + ".mtl"), obj.parent_path() / (stem + "_texture.png")};
}

std::string materialsLine(const ObjSideFiles& sides) {
  return fmt::format("\nmtllib {}\n", sides.materials.filename().string());
}

std::string objStart(const ObjSideFiles& sides) {
  return "# Metres; x east, y up, z south" + materialsLine(sides);
}

bool isUsedByAnotherMesh(const ObjSideFiles& sides, const std::filesystem::path& obj) {
  const std::string stem = sides.materials.stem().string();
  for (const std::filesystem::path& other : pathsIn(obj.parent_path())) {
    const bool mayUse = lowerCase(other.extension().string()) == ".obj" &&
                        stem.starts_with(objSafeName(other.stem().string()));
    if (!mayUse || areOneFile(other, obj)) continue;
    if (startOfFile(other).find(materialsLine(sides)) != std::string::npos) return true;
  }
  return false;
}

class ObjText {
 public:
  explicit ObjText(AtomicFile& file) : file_(file) {}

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
    checkpoint();
  }

  AtomicFile& file_;
  std::string text_;
  std::size_t nextVertex_ = 1;
};

}  // namespace

ObjSideFiles ObjSideFiles::usual(const std::filesystem::path& obj) {
  return sideFilesNamed(obj, objSafeName(obj.stem().string()));
}

ObjSideFiles ObjSideFiles::unclaimed(const std::filesystem::path& obj) {
  for (int number = 1;; ++number) {
    ObjSideFiles sides = sideFilesNamed(obj, numbered(objSafeName(obj.stem().string()), number));
    if (sides.areFreeFor(obj) && !isUsedByAnotherMesh(sides, obj)) return sides;
  }
}

bool ObjSideFiles::areFreeFor(const std::filesystem::path& obj) const {
  if (!isTaken(materials) && !isTaken(texture)) return true;
  return startOfFile(materials).starts_with(materialsStart) ||
         startOfFile(obj).starts_with(objStart(*this));
}

void writeObj(const Model& model, AtomicFile& file, const ObjSideFiles& sides, FileSet& others) {
  others.add(sides.texture).write(model.texturePng);

  AtomicFile& materials = others.add(sides.materials);
  materials.write(fmt::format("{}{}\n", materialsStart, sides.texture.filename().string()));

  file.write(objStart(sides));
  ObjText text(file);
  text.addPart("terrain", model.ground);
  if (model.water) {
    const auto& color = modelWaterColor;
    materials.write(fmt::format("\nnewmtl water\nKd {} {} {}\nKs 0.5 0.5 0.5\nNs 700\nd {}\n",
                                color[0], color[1], color[2], color[3]));
    text.addPart("water", *model.water);
  }
}

}  // namespace skerry
