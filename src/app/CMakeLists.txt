skerry_module(app PUBLIC skerry_terrain
                  PRIVATE skerry_ui skerry_gpu skerry_imgui nlohmann_json::nlohmann_json)
