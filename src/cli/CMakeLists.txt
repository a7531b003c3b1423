skerry_module(cli LIGHT PUBLIC skerry_export skerry_gpu skerry_import skerry_measure
              PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
