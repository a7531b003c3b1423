#pragma once

namespace skerry {

/// Learns how long drawing takes, and fits the quality of a changing picture to that.
class FramePacer {
 public:
  /// One sample, drawn at this scale, took this long.
  void record(double scale, double seconds);

  /// For a picture that is still changing.
  double draftScale() const;
  bool isSlow() const { return step_ > 0; }
  /// How many samples at full scale are worth drawing in one frame.
  int samplesPerFrame() const;

 private:
  int step_ = 0;
  double fullScaleSeconds_ = 1;
};

}  // namespace skerry
