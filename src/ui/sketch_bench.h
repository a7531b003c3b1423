#pragma once

#include "sketches/sketch.h"
#include "ui/bench.h"
#include "ui/playback.h"
#include "ui/scene_pane.h"

namespace skerry {

/// The sketch workspace: thumbnails, the chosen sketch, and its parameters and figures.
class SketchBench : public Bench {
 public:
  /// `first` may be null.
  SketchBench(Workers& workers, const Sketch* first);

  ViewStatus draw(Session& session, const Box& box) override;
  void reseed() override;
  void exportResult(Session& session) override;
  void frame() override { pane_.frame(); }
  std::vector<Figure> figures() const override;

 private:
  /// Each sketch keeps its settings while another is shown.
  struct Entry {
    const Sketch* sketch;
    SketchInput input;
    Query<std::shared_ptr<const Picture>> thumbnail;
  };

  void drawThumbnails(Session& session);
  void drawControls(Session& session);
  std::string commandLine() const;

  std::vector<Entry> entries_;
  std::size_t chosen_ = 0;
  ScenePane pane_;
  Playback playback_;
  BenchSaver saver_;
};

}  // namespace skerry
