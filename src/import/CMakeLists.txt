skerry_module(import LIGHT HOT heights_file.cpp map_import.cpp text_grid.cpp PUBLIC skerry_formats
              PRIVATE nlohmann_json::nlohmann_json)

set(folder ${PROJECT_SOURCE_DIR}/assets/starts)
skerry_embed(skerry_import importedMapFiles ${folder} ${folder}/imported_map.json)
