#pragma once

#include "lab/benches/playback.h"
#include "lab/benches/scene_pane.h"
#include "lab/sketches/sketch.h"
#include "ui/dialogs/background_saver.h"
#include "ui/session/bench.h"

namespace skerry {

/// The sketch workspace: thumbnails, the chosen sketch, and its parameters and figures.
class SketchBench : public Bench {
 public:
  /// `first` may be null.
  SketchBench(Workers& workers, const Sketch* first);

  std::string name() const override { return "sketches"; }
  std::string title() const override { return "Sketches"; }
  ViewStatus draw(Session& session, const Box& box) override;
  void reseed() override;
  void exportResult(Session& session) override;
  void frame() override;
  std::vector<Figure> figures() const override;

 private:
  /// Each sketch keeps its settings while another is shown.
  struct Entry {
    const Sketch* sketch;
    SketchInput input;
    /// A worker paints it, unless it has a solid.
    Query<std::pair<Scene, std::shared_ptr<const Picture>>> thumbnail;
    std::shared_ptr<const Picture> picture;
    std::uint64_t pictureKey = 0;
  };

  void choose(std::size_t index);
  /// Gives it the editor's processors and terrain, and returns a key for those that it uses.
  static std::uint64_t equip(SketchInput& input, const Sketch& sketch, const Editor& editor);
  /// Returns whether it is up to date.
  static bool updateThumbnail(Entry& entry, const Editor& editor, Vec2 pixels);
  void drawThumbnails(Session& session);
  void drawControls(Session& session, bool offersChoice);
  std::string commandLine(const Document& document) const;

  std::vector<Entry> entries_;
  std::size_t chosen_ = 0;
  ScenePane pane_;
  Playback playback_;
  BackgroundSaver saver_;
};

}  // namespace skerry
