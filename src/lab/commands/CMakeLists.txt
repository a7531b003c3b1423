skerry_module(lab_commands LIGHT PUBLIC skerry_cli skerry_lab
              PRIVATE nlohmann_json::nlohmann_json)
