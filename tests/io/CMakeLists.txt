find_package(TinyGLTF REQUIRED)
skerry_tests(io skerry_gpu skerry_io nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF)
