find_path(KISSFFT_INCLUDE_DIR kissfft/kissfft.hh REQUIRED)
skerry_tests(layers skerry_terrain)
target_include_directories(layers_test SYSTEM PRIVATE ${KISSFFT_INCLUDE_DIR})
