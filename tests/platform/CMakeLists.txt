skerry_tests(platform skerry_export nlohmann_json::nlohmann_json)
