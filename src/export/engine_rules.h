#pragma once

#include "export/export_job.h"

namespace skerry {

/// Throws InputError if the engine cannot take it, naming the nearest sizes that it can.
ExportLayout layoutFor(const ExportRequest& request);

/// The side of Terrain3D's regions that suits the job.
int godotRegionSize(const ExportJob& job);

/// What the job's engine would refuse or change, though its files can be written.
std::vector<std::string> engineCautions(const ExportJob& job);

/// From the sheet to an engine's own axes, units and origin.
class EngineSpace {
 public:
  explicit EngineSpace(const ExportJob& job);

  /// Where x, y and z point.
  std::array<const char*, 3> axes() const;
  const char* unit() const { return engine_ == Engine::Unreal ? "cm" : "m"; }

  double length(double metres) const { return engine_ == Engine::Unreal ? 100 * metres : metres; }
  std::array<double, 3> position(Vec2 onSheet, double heightMetres) const;
  /// Degrees about the up axis, from 0 to 360, that turn the engine's forward axis to a heading in
  /// the world.
  double yaw(double headingDegrees) const;
  /// Whether a triangle's front is the side from which its corners run clockwise, seen from above.
  bool hasClockwiseFronts() const { return engine_ == Engine::Unity || engine_ == Engine::Godot; }

 private:
  Engine engine_;
  Vec2 origin_;
  Turn turn_;
  double rotationDegrees_;
};

}  // namespace skerry
