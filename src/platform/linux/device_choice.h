#pragma once

#include <span>
#include <string>
#include <vector>

namespace skerry {

struct GraphicsDevice {
  bool isSoftware = false;
  /// The one that the firmware started the machine on.
  bool isDefault = false;
  /// As "0000:02:00.0" and "1002:73ff". Empty if unknown.
  std::string pciAddress;
  std::string pciId;
};

/// What the variables of those names say. Mesa reads them for a window, but not when a program
/// picks a device itself.
struct DeviceWishes {
  static DeviceWishes fromEnvironment();

  std::string libglAlwaysSoftware;
  /// N for the Nth other than the default, an address as "pci-0000_02_00_0", or an id.
  std::string driPrime;
};

/// The indices of the devices to try, best first. Software comes last, or alone if that is the
/// wish.
std::vector<int> rankDevices(std::span<const GraphicsDevice> devices, const DeviceWishes& wishes);

/// From a DRM device's file, such as /dev/dri/card0.
GraphicsDevice describeDrmDevice(const std::string& file);

}  // namespace skerry
