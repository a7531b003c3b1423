#pragma once

#include <optional>

#include "engine/core/settings.h"

namespace skerry {

/// Runs a number along its slider, and starts again at the end.
class Playback {
 public:
  bool playing() const { return lastSeconds_.has_value(); }
  void stop() { lastSeconds_.reset(); }

  /// Play or Pause, which Space also presses, and buttons for one step each way.
  void drawButtons(Settings& settings, const std::string& key, double perSecond);
  /// Call in every frame. While `ready` is false it waits, so that no whole step goes unseen.
  void advance(Settings& settings, const std::string& key, double perSecond, bool ready);

 private:
  std::optional<double> lastSeconds_;
};

}  // namespace skerry
