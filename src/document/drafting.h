#pragma once

#include "document/drawing_tools.h"
#include "document/editor.h"

namespace skerry {

/// What the next stroke will be.
struct BrushChoices {
  StrokeMode sculptMode = StrokeMode::Raise;
  /// For masks and materials.
  bool erases = false;
  double radiusMetres = 0;
  double strength = 1;
  /// What a stroke raises or lowers by.
  double heightMetres = 0;
  std::string material = "dirt";
};

/// The tool in hand, and the edits that drawing makes. It knows nothing of screens.
class Drafting {
 public:
  explicit Drafting(Editor& editor) : editor_(&editor) {}

  /// Call once a frame: undo, or another document, may have taken away what it was drawing.
  void update();

  /// Null for the pointer, which selects and drags.
  const DrawingTool* tool() const { return tool_; }
  /// Finishes what is being drawn. The tool's first point or stroke then makes a layer.
  void take(const DrawingTool* tool);
  /// Takes the tool that adds to the selected layer, if there is one.
  void drawOnSelected();
  /// New layers, and a brush that has no size yet, suit a view that shows this much.
  void setViewMetres(double metres);

  /// The path or outline whose points show: the selected layer, if it is one.
  const Layer* shape() const;
  /// Whether clicks are adding to shape().
  bool isAdding() const { return !addingTo_.empty(); }
  void addPoint(Vec2 place);
  /// These act on shape(). Inserting and moving share one undo step.
  void insertPoint(std::size_t index, Vec2 place);
  void movePoint(std::size_t index, Vec2 place);
  void moveShape(Vec2 offset);
  void removePoint(std::size_t index);
  void setPoint(std::size_t index, const PathPoint& point);
  void reverse();

  /// The point of shape() that the inspector shows.
  std::optional<std::size_t> chosenPoint() const;
  void choosePoint(std::optional<std::size_t> index);

  BrushChoices brush;
  /// Flattening levels to `groundHeight`. `inverts` lowers or erases instead.
  void beginStroke(Vec2 place, double groundHeight, bool inverts);
  /// Places nearer to the last than a share of the radius are left out, unless `isLast`.
  void extendStroke(Vec2 place, bool isLast = false);

 private:
  void editPoints(const std::string& verb, const std::function<void(PathPoints&)>& change);
  const Layer* brushLayer() const;

  Editor* editor_;
  const DrawingTool* tool_ = nullptr;
  double viewMetres_ = 4000;
  int openCount_ = 0;
  std::string addingTo_;
  std::string chosenIn_;
  std::optional<std::size_t> chosen_;
  /// The layer whose last stroke is under way, and that stroke's undo step.
  std::string strokeIn_;
  std::string strokeLabel_;
};

}  // namespace skerry
