#include "platform/linux/device_choice.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "engine/core/text.h"

namespace skerry {
namespace {

bool isTrue(const std::string& value) {
  const std::string word = lowerCase(value);
  return word == "1" || word == "true" || word == "y" || word == "yes";
}

std::string primeTag(std::string address) {
  std::replace_if(
      address.begin(), address.end(), [](char c) { return c == ':' || c == '.'; }, '_');
  return "pci-" + address;
}

}  // namespace

DeviceWishes DeviceWishes::fromEnvironment() {
  const auto read = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value != nullptr ? value : "");
  };
  return {read("LIBGL_ALWAYS_SOFTWARE"), read("DRI_PRIME")};
}

std::vector<int> rankDevices(std::span<const GraphicsDevice> devices, const DeviceWishes& wishes) {
  std::vector<int> order(devices.size());
  std::iota(order.begin(), order.end(), 0);
  const auto software = std::stable_partition(order.begin(), order.end(),
                                              [&](int i) { return !devices[i].isSoftware; });
  if (isTrue(wishes.libglAlwaysSoftware)) return {software, order.end()};

  // A closing "!" is for Vulkan.
  const std::string prime = lowerCase(wishes.driPrime.substr(0, wishes.driPrime.find('!')));
  if (prime.empty()) return order;
  const auto marked =
      std::find_if(order.begin(), software, [&](int i) { return devices[i].isDefault; });
  const int usual = marked != software ? *marked : 0;
  int others = 0;
  const auto wanted = std::find_if(order.begin(), software, [&](int i) {
    const int number = i == usual ? 0 : ++others;
    return prime == std::to_string(number) || prime == primeTag(devices[i].pciAddress) ||
           prime == devices[i].pciId;
  });
  if (wanted != software) std::rotate(order.begin(), wanted, wanted + 1);
  return order;
}

GraphicsDevice describeDrmDevice(const std::string& file) {
  namespace fs = std::filesystem;
  const fs::path folder = "/sys/class/drm" / fs::path(file).filename() / "device";
  const auto read = [&](const char* name) {
    std::string word;
    std::ifstream(folder / name) >> word;
    return word.starts_with("0x") ? word.substr(2) : word;
  };
  std::error_code unknown;
  return {.isDefault = read("boot_vga") == "1",
          .pciAddress = fs::canonical(folder, unknown).filename().string(),
          .pciId = read("vendor") + ":" + read("device")};
}

}  // namespace skerry
