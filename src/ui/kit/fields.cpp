#include "ui/kit/fields.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

/// Focus comes a frame or two after it is asked for.
constexpr int focusFrames = 4;

int spaceForTab(ImGuiInputTextCallbackData* data) {
  if (data->EventChar == '\t') data->EventChar = ' ';
  return 0;
}

std::optional<double> checkedNumber(const Parameter& parameter, const std::string& text) {
  try {
    const std::optional<double> number = parseQuantity(text, parameter.unit);
    if (!number) throw InputError(inQuotes(text) + " is not a number");
    return std::get<double>(parameter.checked(*number));
  } catch (const InputError& refusal) {
    Gui::current().memory().complaint = refusal.what();
    return std::nullopt;
  }
}

void drawNumberBar(const Touch& touch, const Parameter& parameter, double value, bool slides,
                   std::string_view caption) {
  fillBox(touch.box, touch.hovered || touch.held ? theme::fieldHovered : theme::field, px(5));
  if (slides && caption.empty()) {
    Box filled = touch.box;
    filled.high.x = filled.low.x + std::round(sizeOf(filled).x * sliderPosition(parameter, value));
    const ClipScope clip(filled);
    fillBox(touch.box, inkOf(0x4cc2b4, touch.held ? 90 : 56), px(5));
  }
  Box box = touch.box;
  cut(box, Edge::Left, px(8));
  if (!caption.empty()) return drawTextIn(box, caption, theme::muted);
  const bool whole = parameter.type == ParameterType::Integer && parameter.unit.empty();
  drawTextIn(box, whole ? formatDecimal(value, 0) : formatQuantity(value, parameter.unit),
             theme::text);
}

std::optional<double> dragNumberBar(const Touch& touch, const Parameter& parameter, double value) {
  WidgetMemory& memory = Gui::current().memory();
  if (touch.pressed) memory.dragPosition = sliderPosition(parameter, value);
  if (!touch.held || touch.pressed) return std::nullopt;
  const double pace = Gui::current().input().shift() ? 0.1 : 1;
  memory.dragPosition += pace * ImGui::GetIO().MouseDelta.x / sizeOf(touch.box).x;
  memory.dragged = memory.dragged || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3));
  if (!memory.dragged) return std::nullopt;
  return sliderValue(parameter, memory.dragPosition);
}

}  // namespace

std::optional<std::string> textField(const std::string& name, const std::string& value,
                                     double width, const TextFieldOptions& options) {
  ImGui::PushID(name.c_str());
  std::map<unsigned, std::string>& drafts = Gui::current().memory().drafts;
  const ImGuiID id = ImGui::GetID("draft");
  std::string text = drafts.contains(id) ? drafts[id] : value;
  Gui::current().needGlyphs(text);

  if (options.takeFocus) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(static_cast<float>(width));
  const int tabFlags = ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_CallbackCharFilter;
  const bool edited = ImGui::InputTextWithHint(
      "##text", options.hint.c_str(), &text,
      ImGuiInputTextFlags_AutoSelectAll | (options.takesTabs ? tabFlags : 0), spaceForTab);
  const Box box{fromIm(ImGui::GetItemRectMin()), fromIm(ImGui::GetItemRectMax())};
  markLandmark(name, box);
  const bool active = ImGui::IsItemActive();
  const bool finished = !active && drafts.erase(id) > 0;
  if (active) {
    drafts[id] = text;
    strokeBox(box, theme::accent, px(5), px(1));
  }
  ImGui::PopID();
  const bool counts = (options.live ? edited : finished) && text != value;
  return counts ? std::optional(text) : std::nullopt;
}

std::optional<double> numberField(const Parameter& parameter, double value, double width,
                                  bool slides, std::string_view caption) {
  if (caption.empty() && value == 0) caption = parameter.zeroCaption;
  // The field is a text box while this counts down to focus, and for as long as it has that.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID typingId = ImGui::GetID((parameter.name + " typing").c_str());
  if (const int countdown = storage.GetInt(typingId); countdown > 0) {
    const std::optional<std::string> typed =
        textField(parameter.name, caption.empty() ? fmt::format("{}", value) : "", width,
                  {.takeFocus = countdown == focusFrames});
    storage.SetInt(typingId, ImGui::IsItemActive() ? 1 : countdown - 1);
    if (!ImGui::IsItemActive()) requestFrame();
    return typed ? checkedNumber(parameter, *typed) : std::nullopt;
  }

  const Touch touch = touchArea(parameter.name, {width, controlHeight()});
  bool& dragged = Gui::current().memory().dragged;
  if (touch.pressed) dragged = false;
  const auto slid = slides ? dragNumberBar(touch, parameter, value) : std::nullopt;
  drawNumberBar(touch, parameter, slid.value_or(value), slides, slid ? "" : caption);
  if (touch.hovered || touch.held) {
    ImGui::SetMouseCursor(slides ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_TextInput);
  }
  if (touch.clicked && !dragged) storage.SetInt(typingId, focusFrames);
  tooltip(parameter.help,
          fmt::format("{} to {}. {}", formatQuantity(parameter.range.low, parameter.unit),
                      formatQuantity(parameter.range.high, parameter.unit),
                      slides ? "Drag, or click to type." : "Click to type."));
  return slid == value ? std::nullopt : slid;
}

std::optional<AutoNumber> autoNumberField(const Parameter& parameter, AutoNumber value,
                                          double width, double found) {
  Parameter plain = parameter;
  plain.type = ParameterType::Number;
  plain.defaultValue = 0.0;
  const double shown =
      value.given.value_or(std::clamp(found, parameter.range.low, parameter.range.high));
  const std::string caption = found > 0 ? "Auto, " + formatQuantity(found, parameter.unit) : "Auto";
  const std::optional<double> given =
      numberField(plain, shown, width, true, value.given ? "" : caption);
  return given ? std::optional(AutoNumber{given}) : std::nullopt;
}

void numberRow(const Parameter& parameter, double& value, bool slides) {
  const double width = fieldLabel(displayName(parameter.name), parameter.help);
  value = numberField(parameter, value, width, slides).value_or(value);
}

void toggleRow(const std::string& label, std::string_view help, bool& value) {
  fieldLabel(label, help);
  value = value != toggle(label, value);
  tooltip(help);
}

std::optional<Vec2> pairField(const Parameter& parameter, Vec2 value, double width) {
  Parameter part = Parameter::number("", 0, parameter.range, parameter.unit, parameter.help);
  if (parameter.type == ParameterType::Integer) part.type = ParameterType::Integer;
  const double half = std::floor((width - px(4)) / 2);
  part.name = parameter.name + ".x";
  const std::optional<double> x = numberField(part, value.x, half, false);
  ImGui::SameLine(0, px(4));
  part.name = parameter.name + ".y";
  const std::optional<double> y = numberField(part, value.y, width - half - px(4), false);
  if (!x && !y) return std::nullopt;
  return Vec2{x.value_or(value.x), y.value_or(value.y)};
}

std::optional<Color> colorField(const std::string& name, Color value, double width) {
  const Touch touch = touchArea(name, {width, controlHeight()});
  fillBox(touch.box, inkOf(value), px(5));
  strokeBox(touch.box, touch.hovered ? theme::white : theme::hover, px(5));
  if (width > px(80)) {
    const bool light = 2 * value.red + 5 * value.green + value.blue > 8 * 140;
    drawText({touch.box.low.x + px(8), centerOf(touch.box).y}, align::left, toHex(value),
             light ? theme::backdrop : theme::white);
  }

  std::optional<Color> picked;
  popup(name, touch.clicked, px(230), [&] {
    const ImVec4 floats = ImGui::ColorConvertU32ToFloat4(inkOf(value));
    float channels[] = {floats.x, floats.y, floats.z};
    const auto byte = [&](int i) {
      return static_cast<std::uint8_t>(std::lround(channels[i] * 255));
    };
    ImGui::SetNextItemWidth(static_cast<float>(availableWidth()));
    if (ImGui::ColorPicker3("##picker", channels,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs)) {
      picked = Color{byte(0), byte(1), byte(2)};
    }
    addSpace(px(4));
    if (const auto typed = textField("hex", toHex(value), availableWidth())) {
      picked = parseHexColor(*typed);
      if (!picked) Gui::current().memory().complaint = inQuotes(*typed) + " is not like #4c9a6b";
    }
  });
  return picked;
}

}  // namespace skerry
