#include "platform/linux/device_choice.h"

#include <gmock/gmock.h>

namespace skerry {
namespace {

std::vector<int> ranked(const DeviceWishes& wishes) {
  const GraphicsDevice devices[] = {
      {.pciAddress = "0000:01:00.0", .pciId = "10de:2684"},
      {.isSoftware = true},
      {.isDefault = true, .pciAddress = "0000:00:02.0", .pciId = "8086:a7a0"},
      {.pciAddress = "0000:0a:00.0", .pciId = "1002:73ff"},
  };
  return rankDevices(devices, wishes);
}

TEST(DeviceChoice, PrefersHardwareUnlessSoftwareIsAskedFor) {
  EXPECT_THAT(ranked({}), testing::ElementsAre(0, 2, 3, 1));
  EXPECT_THAT(ranked({.libglAlwaysSoftware = "0"}), testing::ElementsAre(0, 2, 3, 1));
  for (const char* yes : {"1", "true", "TRUE"}) {
    EXPECT_THAT(ranked({.libglAlwaysSoftware = yes, .driPrime = "1"}), testing::ElementsAre(1));
  }
}

TEST(DeviceChoice, FollowsEachFormOfDriPrime) {
  const std::pair<const char*, int> cases[] = {
      {"0", 2},          {"1", 0}, {"2", 3},       {"pci-0000_0a_00_0", 3},
      {"8086:A7A0!", 2}, {"9", 0}, {"nonsense", 0}};
  for (const auto& [wish, first] : cases) EXPECT_EQ(ranked({.driPrime = wish})[0], first) << wish;
}

}  // namespace
}  // namespace skerry
