skerry_tests(formats skerry_export skerry_gpu nlohmann_json::nlohmann_json)
