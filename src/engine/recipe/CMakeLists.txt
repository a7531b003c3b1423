skerry_module(recipe PUBLIC skerry_layers PRIVATE nlohmann_json::nlohmann_json)

set(folder ${PROJECT_SOURCE_DIR}/assets/presets)
file(GLOB presets CONFIGURE_DEPENDS ${folder}/*.json)
skerry_embed(skerry_recipe presetFiles ${folder} ${presets})
