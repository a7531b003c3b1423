find_package(TinyGLTF REQUIRED)
skerry_tests(export skerry_export nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF)
