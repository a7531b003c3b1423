skerry_module(recipe LIGHT HOT scatter_sampler.cpp terrain.cpp
              PUBLIC skerry_layers PRIVATE nlohmann_json::nlohmann_json)

set(folder ${PROJECT_SOURCE_DIR}/assets/presets)
file(GLOB presets CONFIGURE_DEPENDS ${folder}/*.json)
skerry_embed(skerry_recipe presetFiles ${folder} ${presets})
