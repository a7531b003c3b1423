skerry_module(document LIGHT PUBLIC skerry_export skerry_measure
              PRIVATE nlohmann_json::nlohmann_json)
