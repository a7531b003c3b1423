skerry_module(ui LIGHT PUBLIC skerry_import skerry_map skerry_report skerry_view3d skerry_imgui
              PRIVATE skerry_stb skerry_typefaces nlohmann_json::nlohmann_json)
