#pragma once

#include "engine/core/embedded.h"

namespace skerry {

/// "text", "bold" and "icons", in that order.
std::span<const EmbeddedFile> fontFiles();

}  // namespace skerry
