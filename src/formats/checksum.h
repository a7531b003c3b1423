#pragma once

#include <filesystem>
#include <string>

namespace skerry {

/// SHA-256 in lower-case hexadecimal, as sha256sum prints it. Throws InputError.
std::string sha256OfFile(const std::filesystem::path& file);

}  // namespace skerry
