skerry_module(document LIGHT HOT road_route.cpp PUBLIC skerry_export skerry_measure
              PRIVATE nlohmann_json::nlohmann_json)

set(folder ${PROJECT_SOURCE_DIR}/assets/starts)
file(GLOB starts CONFIGURE_DEPENDS ${folder}/*.json)
skerry_embed(skerry_document startFiles ${folder} ${starts})
