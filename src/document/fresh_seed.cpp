#include "document/fresh_seed.h"

#include <random>

namespace skerry {

std::uint32_t freshSeed() {
  return std::random_device()() % 1'000'000;
}

}  // namespace skerry
