skerry_module(cli LIGHT PUBLIC skerry_export skerry_import skerry_report
              PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
