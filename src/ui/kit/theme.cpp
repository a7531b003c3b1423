#include "ui/kit/theme.h"

#include <cmath>
#include <utility>

#include "ui/kit/gui.h"

namespace skerry {

void applyTheme(double scale) {
  ImGuiStyle style;
  style.WindowPadding = {12, 12};
  style.FramePadding = {8, 5};
  style.ItemSpacing = {6, 6};
  style.WindowBorderSize = 0;
  style.WindowMinSize = {1, 1};
  style.FrameRounding = 5;
  style.PopupRounding = 8;
  style.ChildRounding = 6;
  style.GrabRounding = 4;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(static_cast<float>(scale));
  style.WindowMinSize = {1, 1};

  const std::pair<ImGuiCol, Ink> colors[] = {
      {ImGuiCol_Text, theme::text},
      {ImGuiCol_TextDisabled, theme::faint},
      {ImGuiCol_WindowBg, theme::panel},
      {ImGuiCol_PopupBg, theme::raised},
      {ImGuiCol_Border, theme::fieldHovered},
      {ImGuiCol_Separator, theme::fieldHovered},
      {ImGuiCol_FrameBg, theme::field},
      {ImGuiCol_FrameBgHovered, theme::fieldHovered},
      {ImGuiCol_FrameBgActive, theme::fieldHovered},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, theme::fieldHovered},
      {ImGuiCol_ScrollbarGrabHovered, theme::fieldChosen},
      {ImGuiCol_ScrollbarGrabActive, theme::faint},
      {ImGuiCol_TextSelectedBg, inkOf(0x4cc2b4, 100)},
      {ImGuiCol_ModalWindowDimBg, inkOf(0x07080b, 150)},
  };
  for (const auto& [role, ink] : colors) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(ink);
  ImGui::GetStyle() = style;
}

float px(double length) {
  return static_cast<float>(std::round(length * Gui::current().scale()));
}

}  // namespace skerry
