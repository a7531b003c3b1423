find_package(TinyGLTF REQUIRED)
skerry_tests(export skerry_export TinyGLTF::TinyGLTF)
