#pragma once

#include <filesystem>
#include <optional>

#include "engine/layers/image_options.h"
#include "formats/earth_location.h"

namespace skerry {

struct ExportedMap {
  ExportedGround ground;
  double seaLevel = 0;
  std::optional<EarthLocation> location;
};

/// From the file itself, for a PNG or a TIFF; otherwise from its folder, if that is one of tiles or
/// one for an engine. Empty if nothing sound is found there.
std::optional<ExportedMap> findExportedMap(const std::filesystem::path& file);

}  // namespace skerry
