#include "ui/panels/channel_field.h"

#include "document/channel_choices.h"
#include "document/layer_edits.h"
#include "engine/core/hash.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

std::optional<std::string> channelRows(Session& session, const Layer& layer, const Parameter& key) {
  Query<std::vector<Channel>>& query = session.channelsAbove;
  constexpr std::chrono::milliseconds patience(8);
  const std::vector<Channel>* above =
      query.ask(hashOf(session.editor.document().version(), layer.id()),
                session.editor.channelsAbove(layer), patience);
  if (!query.current()) return std::nullopt;
  if (!query.error().empty()) {
    menuHeading("A layer above has an error.");
    return std::nullopt;
  }

  std::optional<std::string> picked;
  const std::vector<std::string> names = channelChoices(layer, key, *above);
  for (const std::string& name : names) {
    if (menuRow(name, {.checked = name == layer.settings.text(key.name)})) picked = name;
  }
  if (names.empty()) menuHeading("Add a mask layer above this one.");
  return picked;
}

}  // namespace

std::optional<std::string> channelField(Session& session, const std::string& layerId,
                                        const Parameter& key, double width) {
  const Recipe& recipe = session.editor.recipe();
  const Layer& layer = recipe.layers[layerIndex(recipe, layerId).value()];
  const std::string& value = layer.settings.text(key.name);
  // An empty guide or input stands for some channel, and an empty mask for none.
  const bool isOptional =
      key.isWritten || key.name == "mask" || key.channelUse == ChannelUse::Share;
  const std::string empty = isOptional ? "None" : "Auto";

  std::optional<std::string> picked;
  dropdown(key.name, value.empty() ? empty : value, width, [&] {
    const bool mayBeEmpty = std::get<std::string>(key.defaultValue).empty();
    if (mayBeEmpty && menuRow(empty, {.checked = value.empty()})) picked = "";
    if (const auto row = channelRows(session, layer, key)) picked = row;
    const auto typed = textField("Channel name", "", availableWidth(),
                                 {.hint = key.isWritten ? "New channel" : "Another channel"});
    if (!typed) return;
    picked = typed;
    ImGui::CloseCurrentPopup();
  });
  return picked;
}

}  // namespace skerry
