#pragma once

#include "lab/benches/playback.h"
#include "lab/benches/scene_pane.h"
#include "lab/instruments/analysis_sheet.h"
#include "lab/instruments/mimic.h"
#include "ui/dialogs/background_saver.h"
#include "ui/session/bench.h"

namespace skerry {

/// The noise lab: two bases under the instruments, or a texture and its likeness.
class LabBench : public Bench {
 public:
  explicit LabBench(Workers& workers);

  std::string name() const override { return "lab"; }
  std::string title() const override { return "Noise lab"; }
  ViewStatus draw(Session& session, const Box& box) override;
  void reseed() override;
  void exportResult(Session& session) override;
  void frame() override { pane().frame(); }
  bool takeDropped(const std::filesystem::path& file) override;
  std::vector<Figure> figures() const override;

  /// Switches to mimicry, of this image.
  void mimic(const std::filesystem::path& image);

 private:
  struct Side {
    Settings settings{specimenParameters()};
    Query<std::shared_ptr<const Analysis>> analysis;
    Playback playback;
  };
  struct Fitted {
    Texture texture;
    Mimicry fit;
  };

  ScenePane& pane() { return mimics_ ? mimicPane_ : basesPane_; }
  void drawSide(Session& session, std::size_t index);
  void addToRecipe(Session& session, const Settings& settings);
  ViewStatus drawBases(Session& session, const Box& box);
  void drawMimicControls(Session& session);
  ViewStatus drawMimicry(Session& session, const Box& box);

  bool mimics_ = false;
  std::uint32_t seed_ = 0;
  std::array<Side, 2> sides_;
  ScenePane basesPane_;

  std::filesystem::path image_;
  /// Counts the choices of an image, so that choosing one again reads it again.
  int imageCount_ = 0;
  Settings mimicSettings_{mimicParameters()};
  Query<std::shared_ptr<const Fitted>> fitted_;
  ScenePane mimicPane_;
  BackgroundSaver saver_;
};

}  // namespace skerry
