#include "formats/checksum.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/files.h"
#include "platform/sha256.h"

namespace skerry {

std::string sha256OfFile(const std::filesystem::path& file) {
  Sha256 hash;
  readInPieces(file, [&](std::string_view piece) {
    hash.add(piece);
    return true;
  });
  return fmt::format("{:02x}", fmt::join(hash.finish(), ""));
}

}  // namespace skerry
