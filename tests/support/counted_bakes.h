#pragma once

#include "support/sampling.h"

namespace skerry {

/// Endless islands with rivers, each quick to bake.
inline Recipe smallIslands(const std::string& more = {}) {
  return recipeOfLayers(R"(
      {"type": "islands", "layout": "endless", "size": 1000, "cells": 200, "height": 60},
      {"type": "gabor_erosion", "wavelength": 100, "octaves": 2},
      {"type": "rivers", "resolution": 128})" +
                        more);
}

/// How many bakes `use` makes with a cache of this many bytes.
template <typename Use>
std::size_t bakesMade(std::size_t cacheBytes, const Use& use) {
  const CpuBackend cpu(std::make_shared<BakeCache>(cacheBytes));
  use(cpu);
  return cpu.bakes().statistics().made;
}

/// Room for all of a test's bakes, so that none is made twice.
inline constexpr std::size_t roomyCacheBytes = std::size_t{1} << 32;

}  // namespace skerry
