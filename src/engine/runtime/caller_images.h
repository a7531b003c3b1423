#pragma once

#include "engine/layers/image.h"
#include "skerry/skerry.h"

namespace skerry {

/// The images that the options' load_image or read_file gives, or null if they have neither. The
/// options must outlive it.
std::unique_ptr<ImageSource> callerImages(const skerry_options& options);

}  // namespace skerry
