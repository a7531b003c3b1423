#include "ui/kit/surfaces.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

namespace skerry {
namespace {

constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                                         ImGuiWindowFlags_NoFocusOnAppearing;
constexpr ImGuiWindowFlags unscrolled =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void beginSurface(const char* name, Ink ink, Vec2 padding, double rounding,
                  ImGuiWindowFlags flags) {
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ink);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, static_cast<float>(rounding));
  ImGui::Begin(name, nullptr, fixedWindow | flags);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
}

}  // namespace

void panel(const char* name, const Box& box, const PanelOptions& options, const Content& content) {
  ImGui::SetNextWindowPos(im(box.low));
  ImGui::SetNextWindowSize(im({std::max(1.0, sizeOf(box).x), std::max(1.0, sizeOf(box).y)}));
  beginSurface(name, options.ink, options.padding, 0,
               ImGuiWindowFlags_NoBringToFrontOnFocus | (options.scrolls ? 0 : unscrolled));
  content();
  ImGui::End();
}

Box card(const std::string& name, Vec2 at, const CardOptions& options, const Content& content) {
  ImGui::SetNextWindowPos(im(at), ImGuiCond_Always, im(options.alignment));
  if (options.width > 0) ImGui::SetNextWindowSize(im({options.width, 0}));
  beginSurface(name.c_str(), theme::floating, {px(options.padding), px(options.padding)}, px(8),
               ImGuiWindowFlags_AlwaysAutoResize | unscrolled);
  content();
  const Box box = boxAt(fromIm(ImGui::GetWindowPos()), fromIm(ImGui::GetWindowSize()));
  // A card that has changed takes another frame to fit its content.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID("bottom");
  if (storage.GetFloat(id) != ImGui::GetCursorScreenPos().y || ImGui::IsWindowAppearing()) {
    storage.SetFloat(id, ImGui::GetCursorScreenPos().y);
    requestFrame();
  }
  ImGui::End();
  return box;
}

void popup(const std::string& name, bool open, double width, const Content& content,
           bool atPointer) {
  const std::string id = "menu:" + name;
  if (open) ImGui::OpenPopup(id.c_str());
  if (!popupIsOpen(name)) return;

  const Vec2 screen = fromIm(ImGui::GetIO().DisplaySize);
  double room = screen.y;
  if (!atPointer) {
    const Box anchor{fromIm(ImGui::GetItemRectMin()), fromIm(ImGui::GetItemRectMax())};
    const bool below = anchor.low.y < screen.y * 0.6;
    const double left = anchor.low.x < screen.x / 2 ? anchor.low.x : anchor.high.x - width;
    const Vec2 at{std::max(0.0, std::min(left, screen.x - width - px(6))),
                  below ? anchor.high.y + px(4) : anchor.low.y - px(4)};
    ImGui::SetNextWindowPos(im(at), ImGuiCond_Always, ImVec2(0, below ? 0.0F : 1.0F));
    room = below ? screen.y - at.y : at.y;
  }
  ImGui::SetNextWindowSizeConstraints(im({width, 0}), im({width, room - px(8)}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(6), px(6)));
  const bool shown = ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!shown) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(6), px(2)));
  content();
  ImGui::PopStyleVar();
  if (Gui::current().input().pressed({GLFW_KEY_ESCAPE})) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

bool popupIsOpen(const std::string& name) {
  return ImGui::IsPopupOpen(("menu:" + name).c_str());
}

void dropdown(const std::string& name, std::string_view preview, double width,
              const Content& content, double leastMenuWidth) {
  const double natural = textSize(preview).x + px(36);
  const Touch touch = touchArea(name, {width > 0 ? width : natural, controlHeight()});
  Box box = touch.box;
  fillBox(box, touch.hovered ? theme::fieldHovered : theme::field, px(5));
  drawIcon(Icon::Expanded, centerOf(cut(box, Edge::Right, px(24))), theme::muted);
  cut(box, Edge::Left, px(8));
  drawTextIn(box, preview, theme::text);
  popup(name, touch.clicked, std::max<double>({sizeOf(touch.box).x, leastMenuWidth, px(210)}),
        content);
}

std::optional<int> choiceField(const std::string& name, const std::vector<std::string>& labels,
                               int chosen, double width) {
  std::optional<int> picked;
  const int count = static_cast<int>(labels.size());
  dropdown(name, chosen >= 0 && chosen < count ? labels[chosen] : "", width, [&] {
    for (int i = 0; i < count; ++i) {
      if (menuRow(labels[i], {.checked = i == chosen})) picked = i;
    }
  });
  return picked;
}

bool menuRow(const std::string& label, const MenuRowOptions& options) {
  // The row's place tells it from others with the same label.
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
  const Touch touch =
      touchArea("row:" + label, {availableWidth(), px(options.detail.empty() ? 26 : 42)});
  ImGui::PopID();
  Box box = touch.box;
  if (touch.hovered && options.enabled) fillBox(box, theme::fieldHovered, px(5));
  cut(box, Edge::Left, px(8));
  cut(box, Edge::Right, px(8));
  if (options.checked) {
    drawIcon(Icon::Check, centerOf(cut(box, Edge::Right, px(16))), theme::accent);
    cut(box, Edge::Right, px(4));
  } else if (!options.note.empty()) {
    const double room = std::max(sizeOf(box).x - textSize(label).x - px(9), 0.0);
    const Box note = cut(box, Edge::Right, std::min(textSize(options.note, Font::Small).x, room));
    drawTextIn(note, options.note, theme::muted, Font::Small);
    cut(box, Edge::Right, px(8));
  }
  if (!options.detail.empty()) {
    cut(box, Edge::Bottom, px(4));
    drawTextIn(cut(box, Edge::Bottom, px(15)), options.detail, theme::muted, Font::Small);
    tooltip(options.detail);
  }
  drawTextIn(box, label, options.enabled ? theme::text : theme::faint);

  const bool chosen = touch.clicked && options.enabled;
  if (chosen && !options.keepsMenuOpen) ImGui::CloseCurrentPopup();
  return chosen;
}

void menuHeading(std::string_view text) {
  Box box = reserve({availableWidth(), px(22)});
  cut(box, Edge::Left, px(8));
  drawTextIn(box, text, theme::faint, Font::Small);
}

std::optional<double> splitter(const char* name, double x, double top, double bottom) {
  const Box box{{x - px(3), top}, {x + px(3), bottom}};
  ImGui::SetNextWindowPos(im(box.low));
  ImGui::SetNextWindowSize(im(sizeOf(box)));
  beginSurface(name, 0, {}, 0, unscrolled);
  const Touch touch = touchArea(name, sizeOf(box));
  if (touch.hovered || touch.held) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    fillBox({{x - px(1), top}, {x + px(1), bottom}}, theme::accent);
  }
  ImGui::End();
  return touch.held ? std::optional(pointerPosition().x) : std::nullopt;
}

}  // namespace skerry
