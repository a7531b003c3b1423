#include "ui/panels/settings_form.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/core/units.h"
#include "engine/recipe/recipe_json.h"
#include "ui/dialogs/file_browser.h"
#include "ui/kit/bands_editor.h"
#include "ui/kit/curve_editor.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

/// Where a form's edits go.
struct FormTarget {
  /// Tells forms apart. For the recipe's own settings, it names them as for Editor::set().
  std::string section;
  /// What `--set` has before a key.
  std::string keyPrefix;
  std::function<void(const std::string& key, Setting value)> set;
  bool startsFolded = false;
};

/// The keys that say where a layer's result goes, which come after those that shape it.
constexpr const char* outputGroup = "Output";

std::string groupOf(const Parameter& parameter) {
  const std::string& name = parameter.name;
  return parameter.isWritten || name == "mask" || name == "blend" ? outputGroup : parameter.group;
}

/// The inspector's header, the layer list and the drawing tools have controls for these.
bool isInHeader(const Parameter& parameter) {
  const bool isDrawn =
      parameter.type == ParameterType::PointList || parameter.type == ParameterType::StrokeList;
  return isDrawn || parameter.name == "id" || parameter.name == "label" ||
         parameter.name == "enabled";
}

/// Under "Warp", "warp_strength" is just "Strength".
std::string labelOf(const Parameter& parameter) {
  std::string_view name = parameter.name;
  for (const std::string& prefix : {lowerCase(parameter.group) + "_", std::string("color_")}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  return displayName(name);
}

std::optional<std::string> channelField(const Session& session, const Parameter& parameter,
                                        const std::string& value, double width) {
  const bool isOutput = parameter.isWritten;
  std::optional<std::string> picked;
  dropdown(parameter.name, value.empty() ? "None" : value, width, [&] {
    const bool mayBeEmpty = std::get<std::string>(parameter.defaultValue).empty();
    if (mayBeEmpty && menuRow("None", {.checked = value.empty()})) picked = "";
    if (session.editor.terrain()) {
      for (const Channel& channel : session.editor.wholePlan().channels()) {
        const bool isDerived = channel.name == "slope" || channel.name.starts_with("normal_");
        const bool offered = channel.kind == ChannelKind::Scalar && !(isOutput && isDerived);
        if (offered && menuRow(channel.name, {.checked = channel.name == value})) {
          picked = channel.name;
        }
      }
    }
    const auto typed = textField("Channel name", "", availableWidth(),
                                 {.hint = isOutput ? "New channel" : "Another channel"});
    if (!typed) return;
    picked = typed;
    ImGui::CloseCurrentPopup();
  });
  return picked;
}

std::optional<std::string> pathField(Session& session, const std::string& section,
                                     const Parameter& parameter, const std::string& value,
                                     double width) {
  std::optional<std::string> typed = textField(parameter.name, value, width - controlHeight());
  ImGui::SameLine(0, 0);
  const auto accept = [&editor = session.editor, section,
                       key = parameter.name](const std::filesystem::path& file) {
    editor.chooseFile(section, key, file);
    return true;
  };
  if (iconButton("Browse", Icon::Folder)) {
    browseFiles(session, {.title = "Choose a heightmap",
                          .extensions = {".png", ".tif", ".tiff", ".exr", ".r16", ".r32", ".raw"},
                          .accept = accept});
  }
  return typed;
}

template <typename T>
std::optional<Setting> asSetting(const std::optional<T>& value) {
  return value ? std::optional<Setting>(*value) : std::nullopt;
}

/// The control of a parameter that fits beside its label.
std::optional<Setting> inlineControl(Session& session, const std::string& section,
                                     const Parameter& parameter, const Setting& value,
                                     double width) {
  if (const auto* number = std::get_if<double>(&value)) {
    return asSetting(numberField(parameter, *number, width));
  }
  if (const auto* number = std::get_if<AutoNumber>(&value)) {
    return asSetting(autoNumberField(parameter, *number, width));
  }
  if (const auto* flag = std::get_if<bool>(&value)) {
    return toggle(parameter.name, *flag) ? std::optional<Setting>(!*flag) : std::nullopt;
  }
  if (const auto* point = std::get_if<Vec2>(&value)) {
    return asSetting(pairField(parameter, *point, width));
  }
  if (const auto* color = std::get_if<Color>(&value)) {
    return asSetting(colorField(parameter.name, *color, width));
  }

  const auto& text = std::get<std::string>(value);
  if (parameter.type == ParameterType::Channel) {
    return asSetting(channelField(session, parameter, text, width));
  }
  if (parameter.type == ParameterType::Text) {
    return asSetting(textField(parameter.name, text, width));
  }
  if (parameter.type == ParameterType::Path) {
    return asSetting(pathField(session, section, parameter, text, width));
  }
  std::optional<Setting> picked;
  dropdown(parameter.name, displayName(text), width, [&] {
    for (const std::string& choice : parameter.choices) {
      if (menuRow(displayName(choice), {.checked = choice == text})) picked = choice;
    }
  });
  tooltip(parameter.help);
  return picked;
}

/// At the end of the row that has just been drawn, if there is something to reset.
bool resetButton(const Parameter& parameter, const Setting& value, double rowEnd) {
  if (value == parameter.defaultValue) return false;
  ImGui::SameLine();
  placeNext({rowEnd - px(20), ImGui::GetCursorScreenPos().y});
  const Touch touch = touchArea("reset:" + parameter.name, {px(20), controlHeight()});
  drawIcon(Icon::Reset, centerOf(touch.box) + Vec2{px(2), 0},
           touch.hovered ? theme::text : theme::fieldChosen);
  const bool isList = std::holds_alternative<Curve>(value) || std::holds_alternative<Bands>(value);
  tooltip(isList ? "Reset" : "Reset to " + formatSetting(parameter.defaultValue));
  return touch.clicked;
}

void drawParameter(Session& session, const FormTarget& target, const Settings& settings,
                   const Parameter& parameter) {
  const Setting& value = settings[parameter.name];
  const double rowEnd = ImGui::GetCursorScreenPos().x + availableWidth();
  const std::string help = parameter.help + "\n--set " + target.keyPrefix + parameter.name;
  // Many long choices, such as the bases, may differ only at their ends.
  const bool hasLongList = parameter.type == ParameterType::Choice && parameter.choices.size() > 10;
  const double labelShare = parameter.type == ParameterType::Color ? 0.72
                            : hasLongList                          ? 0.3
                                                                   : 0.43;
  const double width = fieldLabel(labelOf(parameter), help, px(22), labelShare);
  const auto* curve = std::get_if<Curve>(&value);
  const auto* bands = std::get_if<Bands>(&value);

  std::optional<Setting> next;
  if (curve || bands) {
    reserve({width, controlHeight()});
  } else {
    next = inlineControl(session, target.section, parameter, value, width);
  }
  if (resetButton(parameter, value, rowEnd)) next = parameter.defaultValue;

  if (curve) {
    const bool smooth = !settings.has("smooth") || settings.flag("smooth");
    if (auto edited = curveEditor(parameter, *curve, smooth)) next = std::move(*edited);
  } else if (bands) {
    const Settings& world = session.editor.recipe().world;
    const Range heights{0, std::max(1.0, world.number("height_max") - world.number("sea_level"))};
    if (auto edited = bandsEditor(parameter, *bands, heights)) next = std::move(*edited);
  }
  if (next) target.set(parameter.name, std::move(*next));
}

void drawForm(Session& session, const FormTarget& target, const Settings& settings,
              const std::function<void()>& afterMainGroup) {
  std::vector<const Parameter*> shown;
  std::vector<std::string> groups = {""};
  for (const Parameter& parameter : settings.table()) {
    if (isInHeader(parameter) || !settings.applies(parameter)) continue;
    shown.push_back(&parameter);
    if (std::count(groups.begin(), groups.end(), groupOf(parameter)) == 0) {
      groups.push_back(groupOf(parameter));
    }
  }
  std::stable_partition(groups.begin(), groups.end(),
                        [](const std::string& group) { return group != outputGroup; });

  ImGui::PushID(target.section.c_str());
  for (const std::string& group : groups) {
    if (!group.empty() && !foldingHeading(displayName(group), !target.startsFolded)) continue;
    for (const Parameter* parameter : shown) {
      if (groupOf(*parameter) == group) drawParameter(session, target, settings, *parameter);
    }
    if (group.empty() && afterMainGroup) afterMainGroup();
  }
  ImGui::PopID();
}

}  // namespace

void drawSettingsForm(Session& session, const std::string& section, const Settings& settings,
                      const std::function<void()>& afterMainGroup) {
  const auto set = [&](const std::string& key, Setting value) {
    session.editor.set(section, key, std::move(value));
  };
  drawForm(session, {section, section + ".", set}, settings, afterMainGroup);
}

void drawLooseForm(Session& session, const std::string& name, const std::string& keyPrefix,
                   Settings& settings, const std::function<void()>& afterMainGroup) {
  const auto set = [&](const std::string& key, const Setting& value) {
    session.editor.notices().attempt([&] { settings.set(key, value); });
  };
  // Forms that share a panel keep their groups folded, and their controls' names apart.
  const LandmarkPrefix prefix(keyPrefix);
  drawForm(session, {name, keyPrefix, set, !keyPrefix.empty()}, Settings(settings), afterMainGroup);
}

}  // namespace skerry
