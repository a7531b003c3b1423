#include "lab/benches/bench_fields.h"

#include "engine/core/hash.h"
#include "engine/recipe/recipe_json.h"
#include "ui/kit/fields.h"

namespace skerry {

void drawSeedField(Session& session, std::uint32_t& seed) {
  static const Parameter parameter = Parameter::integer(
      "seed", 0, {0, UINT32_MAX}, "Another seed gives another of the same kind.");
  const double width = fieldLabel("Seed", parameter.help, px(22));
  if (const auto typed = numberField(parameter, seed, width - controlHeight(), false)) {
    seed = static_cast<std::uint32_t>(*typed);
  }
  ImGui::SameLine(0, 0);
  session.commands.drawButton(Action::RandomSeed, Icon::Dice);
}

std::uint64_t settingsKey(const Settings& settings) {
  Hash hash;
  for (const Parameter& parameter : settings.table()) {
    hash.add(std::string_view(parameter.name))
        .add(std::string_view(formatSetting(settings[parameter.name])));
  }
  return hash.value();
}

}  // namespace skerry
