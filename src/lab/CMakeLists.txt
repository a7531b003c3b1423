skerry_module(lab PUBLIC skerry_scene PRIVATE skerry_stb)
target_include_directories(skerry_lab SYSTEM PRIVATE ${KISSFFT_INCLUDE_DIR})
