#pragma once

#include "map/comparer.h"
#include "ui/session/view.h"
#include "ui/views/map_frame.h"

namespace skerry {

/// The CPU against the GPU, or one recipe against another, under one camera.
class CompareView : public View {
 public:
  explicit CompareView(Editor& editor) : comparer_(editor) {}

  ViewStatus draw(Session& session, const Box& box) override;
  void leave(Session&) override { comparer_.pause(); }

  const Comparer& comparer() const { return comparer_; }

 private:
  enum class Layout { SideBySide, Wipe, Difference };

  void drawToolbar(Session& session);
  void drawSideMenu(Session& session, int side, double width);
  void drawPictures(Session& session, const Box& box);
  bool dragWipe(const Box& box, const Touch& touch);
  void drawWipe(const Box& box) const;
  void drawResults(Session& session);
  void drawVerdict(Session& session, const Difference& difference) const;

  Comparer comparer_;
  Layout layout_ = Layout::SideBySide;
  /// From 0 at the left to 1 at the right.
  double wipe_ = 0.5;
  bool holdsWipe_ = false;
  bool choseRecipes_ = false;
};

}  // namespace skerry
