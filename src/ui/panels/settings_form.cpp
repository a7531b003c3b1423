#include "ui/panels/settings_form.h"

#include <fmt/format.h>

#include <algorithm>

#include "document/derived_controls.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "engine/layers/drawn/coats.h"
#include "engine/layers/drawn/path.h"
#include "engine/recipe/recipe_json.h"
#include "ui/dialogs/file_browser.h"
#include "ui/kit/bands_editor.h"
#include "ui/kit/curve_editor.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"
#include "ui/panels/channel_field.h"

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
  /// Whether keys go by their captions.
  bool isPlain = false;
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
         parameter.name == "folder" || parameter.name == "enabled";
}

/// Under "Warp", "warp_strength" is just "Strength".
std::string labelOf(const Parameter& parameter) {
  std::string_view name = parameter.name;
  for (const std::string& prefix : {lowerCase(parameter.group) + "_", std::string("color_")}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  return displayName(name);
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
    browseFiles(session, heightmapRequest(accept));
  }
  return typed;
}

template <typename T>
std::optional<Setting> asSetting(const std::optional<T>& value) {
  return value ? std::optional<Setting>(*value) : std::nullopt;
}

// A drag from "Auto" starts at what the layer has found, if that is known.
std::optional<Setting> autoControl(const Parameter& parameter, const Settings& settings,
                                   double width) {
  const double found = parameter.name == "width" ? pathWidth(settings) : 0;
  return asSetting(
      autoNumberField(parameter, settings.get<AutoNumber>(parameter.name), width, found));
}

std::optional<Setting> coatColorControl(const Parameter& parameter, const Settings& settings,
                                        double width) {
  const std::optional<Color> picked = colorField(parameter.name, coatColor(settings), width);
  return picked ? std::optional<Setting>(toHex(*picked)) : std::nullopt;
}

/// The control of a parameter that fits beside its label.
std::optional<Setting> inlineControl(Session& session, const std::string& section,
                                     const Parameter& parameter, const Setting& value,
                                     double width) {
  if (const auto* number = std::get_if<double>(&value)) {
    return asSetting(numberField(parameter, *number, width));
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
    return asSetting(channelField(session, section, parameter, width));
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
  const double labelShare = parameter.type == ParameterType::Color && !parameter.isBasic ? 0.72
                            : hasLongList                                                ? 0.3
                                                                                         : 0.43;
  const bool hasCaption = target.isPlain && !parameter.caption.empty();
  const double width =
      fieldLabel(hasCaption ? parameter.caption : labelOf(parameter), help, px(22), labelShare);
  const auto* curve = std::get_if<Curve>(&value);
  const auto* bands = std::get_if<Bands>(&value);

  std::optional<Setting> next;
  if (curve || bands) {
    reserve({width, controlHeight()});
  } else if (parameter.type == ParameterType::ColorOrAuto) {
    next = coatColorControl(parameter, settings, width);
  } else if (parameter.type == ParameterType::NumberOrAuto) {
    next = autoControl(parameter, settings, width);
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

using KeyList = std::vector<const Parameter*>;

KeyList shownKeys(const Settings& settings) {
  KeyList keys;
  for (const Parameter& parameter : settings.table()) {
    if (!isInHeader(parameter) && settings.applies(parameter)) keys.push_back(&parameter);
  }
  return keys;
}

void drawGroups(Session& session, const FormTarget& target, const Settings& settings,
                const KeyList& keys, const std::function<void()>& afterMainGroup = {}) {
  std::vector<std::string> groups = {""};
  for (const Parameter* key : keys) {
    if (std::count(groups.begin(), groups.end(), groupOf(*key)) == 0)
      groups.push_back(groupOf(*key));
  }
  std::stable_partition(groups.begin(), groups.end(),
                        [](const std::string& group) { return group != outputGroup; });

  for (const std::string& group : groups) {
    if (!group.empty() && !foldingHeading(displayName(group), !target.startsFolded)) continue;
    for (const Parameter* key : keys) {
      if (groupOf(*key) == group) drawParameter(session, target, settings, *key);
    }
    if (group.empty() && afterMainGroup) afterMainGroup();
  }
}

void drawDerivedControl(Editor& editor, const std::string& layerId) {
  const std::optional<DerivedControl> control = derivedControl(editor.recipe(), layerId);
  if (!control) return;
  const Parameter& parameter = control->parameter;
  const double width = fieldLabel(parameter.caption, parameter.help, px(22));
  if (const auto next = numberField(parameter, control->value, width)) {
    editor.edit("Change " + lowerCase(parameter.caption),
                [&](Recipe& recipe) { control->set(recipe, layerId, *next); });
  }
}

/// Returns whether it is open. It opens by itself when an error comes to name one of its keys.
bool advancedHeading(const Editor& editor, const std::string& section, const Settings& settings,
                     const KeyList& keys) {
  const std::string& problem = editor.problem();
  const std::size_t blame = problem.find("(\"" + section + "\"):");
  const bool hasError = blame != std::string::npos &&
                        std::any_of(keys.begin(), keys.end(), [&](const Parameter* key) {
                          return problem.find(" \"" + key->name + "\"", blame) != std::string::npos;
                        });
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID hadError = ImGui::GetID("had error");
  if (hasError && !storage.GetBool(hadError)) storage.SetBool(ImGui::GetID("Advanced"), true);
  storage.SetBool(hadError, hasError);

  const bool open = foldingHeading("Advanced", false);
  const auto changed = std::count_if(keys.begin(), keys.end(), [&](const Parameter* key) {
    return settings[key->name] != key->defaultValue;
  });
  if (changed == 0 && !hasError) return open;
  const Box heading{fromIm(ImGui::GetItemRectMin()), fromIm(ImGui::GetItemRectMax())};
  const std::string note = hasError ? "has an error" : fmt::format("{} changed", changed);
  drawText({heading.high.x - px(26), centerOf(heading).y}, align::right, note,
           hasError ? theme::error : theme::muted, Font::Small);
  markLandmark("advanced:" + note, heading);
  return open;
}

}  // namespace

void drawSettingsForm(Session& session, const std::string& section, const Settings& settings,
                      const std::function<void()>& afterMainGroup) {
  const auto set = [&](const std::string& key, Setting value) {
    session.editor.set(section, key, std::move(value));
  };
  const FormTarget target{
      .section = section, .keyPrefix = section + ".", .set = set, .isPlain = true};
  const ParameterTable& table = settings.table();
  const bool marksSome =
      std::any_of(table.begin(), table.end(), [](const Parameter& key) { return key.isBasic; });

  ImGui::PushID(section.c_str());
  drawDerivedControl(session.editor, section);
  KeyList advanced;
  for (const Parameter* key : shownKeys(settings)) {
    if (marksSome ? key->isBasic : groupOf(*key).empty()) {
      drawParameter(session, target, settings, *key);
    } else {
      advanced.push_back(key);
    }
  }
  if (afterMainGroup) afterMainGroup();
  if (!advanced.empty() && advancedHeading(session.editor, section, settings, advanced)) {
    drawGroups(session, target, settings, advanced);
  }
  ImGui::PopID();
}

void drawLooseForm(Session& session, const std::string& name, const std::string& keyPrefix,
                   Settings& settings, const std::function<void()>& afterMainGroup) {
  const auto set = [&](const std::string& key, const Setting& value) {
    session.editor.notices().attempt([&] { settings.set(key, value); });
  };
  // Forms that share a panel keep their groups folded, and their controls' names apart.
  const LandmarkPrefix prefix(keyPrefix);
  const Settings before = settings;
  ImGui::PushID(name.c_str());
  drawGroups(session, {name, keyPrefix, set, !keyPrefix.empty()}, before, shownKeys(before),
             afterMainGroup);
  ImGui::PopID();
}

}  // namespace skerry
