#include "ui/views/landscape_view.h"

#include <cmath>
#include <numbers>
#include <utility>

#include "engine/core/units.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"
#include "ui/views/map_frame.h"
#include "ui/views/tool_palette.h"
#include "view3d/stored_view.h"

namespace skerry {
namespace {

const char* controlsHint(CameraMode mode) {
  const char* const hints[] = {"Drag to turn · Right-drag to pan · Wheel to zoom",
                               "Drag to look · WASD to fly · E and Q to rise and sink",
                               "Drag to look · WASD to walk · Shift to run"};
  return hints[static_cast<int>(mode)];
}

void drawCompass(Vec2 center, double headingDegrees) {
  const double angle = -headingDegrees * std::numbers::pi / 180;
  const Vec2 north{std::sin(angle), -std::cos(angle)};
  const Vec2 across = Vec2{-north.y, north.x} * px(4);
  fillDisc(center, px(17), theme::floating);
  for (const auto& [sign, ink] : {std::pair{1.0, theme::error}, {-1.0, theme::muted}}) {
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(center + north * (sign * px(12))),
                                                  im(center + across * sign),
                                                  im(center - across * sign), ink);
  }
}

}  // namespace

ViewStatus LandscapeView::draw(Session& session, const Box& whole) {
  Box box = whole;
  dockToolPalette(session, box);
  if (!view_ && refusal_.empty()) {
    refusal_ = failureOf([&] { view_ = std::make_unique<TerrainView>(session.editor.workers()); });
  }
  if (!refusal_.empty()) {
    panel("landscape", box, {.ink = theme::backdrop}, [] {});
    return {.complete = true, .error = refusal_};
  }
  const Terrain terrain = *session.editor.terrain();
  if (std::exchange(terrainKey_, terrain.key) != terrain.key) {
    view_->setTerrain(*terrain.plan, terrain.backend);
  }
  view_->setSettings(settings_);
  const bool isNew =
      std::exchange(openCount_, session.editor.openCount()) != session.editor.openCount();
  followMapCamera(session, box);
  if (isNew && session.editor.recipe().hasCamera()) goToStoredView(session.editor.recipe());

  panel("landscape", box, {.ink = 0}, [&] {
    const Touch touch = touchArea("view", sizeOf(box), true);
    const double density = ImGui::GetIO().DisplayFramebufferScale.x;
    const GroundSurface surface = surfaceOf(box, density);
    Touch steering = touch;
    if (pointer_.update(session, surface, touch)) steering.held = false;
    view_->advance(viewInputOf(steering, density));
    const Vec2 pixels = sizeOf(touch.box) * density;
    refusal_ = failureOf([&] {
      const unsigned texture =
          view_->render(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
      Gui::drawTexture(texture, touch.box, {0, 1}, {1, 0}, 0);
    });

    pointer_.draw(session, surface, touch);
    if (touch.hovered && !touch.held) {
      const auto ground = view_->pick((pointerPosition() - box.low) * density);
      if (ground) session.pointedAt = ground->position;
    }
    const std::string hint = controlsHint(settings_.mode);
    if (!session.drafting.tool() && textSize(hint, Font::Small).x + px(80) < sizeOf(box).x) {
      drawTag({box.low.x + px(10), box.high.y - px(10)}, {0, 1}, hint, theme::muted);
    }
    drawCompass(box.high - Vec2{px(27), px(27)}, view_->viewpoint().headingDegrees);
  });
  session.camera.moveTo(view_->viewpoint().center);
  handedBack_ = session.camera;
  drawToolbar(session, box);
  drawToolCards(session, box, view_->viewpoint().extentMetres);

  if (view_->needsFrame() || !refusal_.empty()) requestFrame();
  const bool complete = view_->settled() || !view_->error().empty();
  return {complete, complete, view_->error()};
}

GroundSurface LandscapeView::surfaceOf(const Box& box, double density) const {
  const auto toScreen = [=, this](Vec2 metres) {
    const std::optional<Vec2> pixel = view_->project(metres);
    return pixel ? std::optional(box.low + *pixel / density) : std::nullopt;
  };
  const auto toGround = [=, this](Vec2 screen) {
    const auto point =
        contains(box, screen) ? view_->pick((screen - box.low) * density) : std::nullopt;
    return point ? std::optional(point->position) : std::nullopt;
  };
  return {box, toScreen, toGround};
}

void LandscapeView::leave(Session& session) {
  if (!view_) return;
  view_->pause();
  if (settings_.mode != CameraMode::Orbit) return;
  session.camera.setMetresPerPixel(view_->viewpoint().extentMetres / session.camera.sizePixels().y);
  handedBack_ = session.camera;
}

void LandscapeView::followMapCamera(Session& session, const Box& box) {
  MapCamera& camera = session.camera;
  const bool moved = !handedBack_ || handedBack_->center() != camera.center() ||
                     handedBack_->metresPerPixel() != camera.metresPerPixel();
  camera.resize(sizeOf(box));
  const bool framing = std::exchange(session.framesRegion, false);
  if (framing) {
    const Box region = regionOf(session.editor.recipe());
    camera.frame(centerOf(region), sizeOf(region).x);
  }
  if (moved || framing) {
    view_->lookAt(camera.center(), camera.sizePixels().y * camera.metresPerPixel());
  }
}

ViewInput viewInputOf(const Touch& touch, double density) {
  const Input& input = Gui::current().input();
  const Input::Walk walk = keysSteer() ? input.walk() : Input::Walk{};
  ViewInput motion{.seconds = walk.seconds,
                   .forward = walk.forward,
                   .right = walk.right,
                   .up = walk.up,
                   .fast = input.shift(),
                   .wheel = touch.hovered ? ImGui::GetIO().MouseWheel : 0};
  if (touch.held && !touch.pressed) {
    // With a brush in hand, the left button paints.
    const bool turns = ImGui::IsMouseDown(ImGuiMouseButton_Left) ||
                       (ImGui::IsMouseDown(ImGuiMouseButton_Right) && input.shift());
    (turns ? motion.dragPixels : motion.panPixels) = fromIm(ImGui::GetIO().MouseDelta) * density;
  }
  return motion;
}

void LandscapeView::drawToolbar(Session& session, const Box& box) {
  card("3D toolbar", {box.high.x - px(10), box.low.y + px(10)}, {.alignment = {1, 0}}, [&] {
    if (const auto mode = segmented({"Orbit", "Fly", "Walk"}, static_cast<int>(settings_.mode))) {
      settings_.mode = static_cast<CameraMode>(*mode);
      settings_.eyeHeightMetres = ViewSettings{}.eyeHeightMetres;
    }
    if (fitsOneToolbarRow(box)) ImGui::SameLine(0, px(4));
    const bool clicked = iconButton("Light", Icon::Sun);
    tooltip("Light and lens");
    popup("Light", clicked, px(290), [&] { drawLightMenu(); });
    ImGui::SameLine(0, px(2));
    const bool opensStored = iconButton("Stored view", Icon::Home);
    tooltip("Stored view");
    popup("Stored view", opensStored, px(230), [&] { drawStoredViewMenu(session); });
    ImGui::SameLine(0, px(2));
    session.commands.drawButton(Action::GoTo, Icon::Place);
    ImGui::SameLine(0, px(2));
    session.commands.drawButton(Action::FrameRegion, Icon::Frame);
  });
}

void LandscapeView::drawStoredViewMenu(Session& session) {
  Editor& editor = session.editor;
  if (menuRow("Store this view", {.detail = "In the recipe, for skerry render"})) {
    const Settings camera = cameraSection(view_->viewpoint(), settings_);
    editor.edit("Store this view", [&](Recipe& next) { next.camera = camera; });
  }
  if (menuRow("Go to the stored view", {.enabled = editor.recipe().hasCamera()}))
    goToStoredView(editor.recipe());
}

void LandscapeView::goToStoredView(const Recipe& recipe) {
  const StoredView stored(recipe, settings_);
  settings_ = stored.settings;
  stored.aim(*view_);
}

void LandscapeView::drawLightMenu() {
  Parameter exaggeration =
      Parameter::number("exaggeration", 0, {0.1, 10}, "", "Multiplies heights in this view only.");
  exaggeration.logarithmic = true;
  ImGui::Indent(px(8));
  const Settings camera(cameraParameters());
  numberRow(camera.parameter("sun_direction"), settings_.sunAzimuthDegrees);
  numberRow(camera.parameter("sun_height"), settings_.sunElevationDegrees);
  numberRow(camera.parameter("haze"), settings_.haze);
  numberRow(camera.parameter("field_of_view"), settings_.fieldOfViewDegrees);
  numberRow(exaggeration, settings_.exaggeration);
  toggleRow("Shadows", "Those that the ground and trees cast.", settings_.shadows);
  toggleRow("Wireframe", "Shows the triangles and their levels of detail.", settings_.wireframe);
  toggleRow("Adaptive", "Draws fewer pixels while moving, if frames are slow.",
            settings_.adaptiveResolution);
  ImGui::Unindent(px(8));
  if (menuRow("Only what an export holds", {.detail = "No fine relief, canopy or guessed rock",
                                            .checked = settings_.plain,
                                            .keepsMenuOpen = true})) {
    settings_.plain = !settings_.plain;
  }
}

}  // namespace skerry
