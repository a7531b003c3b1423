#pragma once

#include "document/document.h"
#include "export/export_request.h"

namespace skerry {

/// The export dialog's choices. It keeps the output's name and the format in step, and remembers
/// choices that do not apply at the moment without passing them on.
class ExportForm {
 public:
  ExportForm();

  /// Its `format` is always set. Change that, `engine`, `map`, `tiles` and `output` through the
  /// methods.
  ExportRequest choices;
  bool onGpu = false;

  bool writesFolder() const { return choices.engine || choices.tiles; }
  bool writesMesh() const { return formatInfo(*choices.format).isMesh; }
  bool writesNormals() const {
    return !writesMesh() && (choices.engine || choices.map == "normal");
  }
  /// Whether there is a file, or a folder with files, that the export may write over.
  bool replacesFiles() const;

  void setEngine(std::optional<Engine> engine);
  void setFormat(Format format);
  /// A file is named after any map but the height, so that one map does not replace another.
  void setMap(const std::string& map);
  void setTiled(bool tiled);
  /// The size changes too, if the engine needs another for these tiles.
  void setTiling(const Tiling& tiling);
  /// The width and height closest to a side that the engine takes, with the present tiles.
  std::array<int, 2> sizeNear(int side) const;
  void setSizeNear(int side);
  /// A file's extension picks the format. Without one, it gets the format's.
  void setOutput(const std::filesystem::path& path);

  ExportRequest request(const Document& document) const;

 private:
  void renameOutput();
};

}  // namespace skerry
