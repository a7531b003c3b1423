#pragma once

#include <span>
#include <string_view>

#include "view3d/chunk.h"

namespace skerry {

/// What close ground can look like, in the order of shaders/view3d/close_ground.glsl.
enum class GroundLook { Rock, Scree, Gravel, Sand, Snow, Grass, Soil, Road };

/// By the words in the name of a material's channel. One that says nothing looks like soil.
GroundLook lookOfMaterial(std::string_view channel);

/// Fills `texels.looks` from one plane of weights on the padded grid for each of `looks`.
void addLooks(ChunkTexels& texels, std::span<const GroundLook> looks,
              std::span<const std::vector<float>> weights);

}  // namespace skerry
