#include "engine/recipe/assignment.h"

#include <fmt/format.h>

#include <sstream>

#include "engine/core/error.h"
#include "engine/recipe/setting_json.h"

namespace skerry {
namespace {

// Text that is not JSON stays text, so that the complaint about it says what the key needs.
RecipeJson assignedValue(const Parameter& parameter, const std::string& text) {
  const bool isText = std::holds_alternative<std::string>(parameter.defaultValue) ||
                      parameter.type == ParameterType::Color ||
                      parameter.type == ParameterType::ColorOrAuto;
  if (isText && !text.starts_with('"')) return text;
  const bool barePoint = parameter.type == ParameterType::Point && !text.starts_with('[');
  const std::string json = barePoint ? fmt::format("[{}]", text) : text;
  if (RecipeJson::accept(json)) return parseStrictJson(json);
  // JSON has no ".5" or "+5", but people type them.
  double number = 0;
  std::istringstream typed(text);
  typed.imbue(std::locale::classic());
  if (!isText && typed >> number && typed.eof()) return number;
  return text;
}

}  // namespace

void assignSetting(Settings& settings, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) throw InputError("needs the form KEY=VALUE");
  const Parameter& parameter = settings.parameter(assignment.substr(0, equals));
  const RecipeJson value = assignedValue(parameter, std::string(assignment.substr(equals + 1)));
  settings.set(parameter.name, settingFromJson(parameter, value));
}

std::string whyIdle(const Settings& settings, const Parameter& key) {
  const Parameter* choice = &settings.parameter(key.conditionKey);
  while (!settings.applies(*choice)) choice = &settings.parameter(choice->conditionKey);
  return fmt::format(R"("{}" has no effect while "{}" is "{}")", key.name, choice->name,
                     settings.text(choice->name));
}

}  // namespace skerry
