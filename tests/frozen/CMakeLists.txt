# The files in data/ only ever gain lines. See docs/stability.md.
add_subdirectory(checker)
add_test(NAME frozen.RecipesGiveTheirRecordedHashes COMMAND check_hashes ${CMAKE_CURRENT_SOURCE_DIR}/data)
set_tests_properties(frozen.RecipesGiveTheirRecordedHashes PROPERTIES TIMEOUT 900)

skerry_tests(frozen skerry_terrain nlohmann_json::nlohmann_json)
target_compile_definitions(frozen_test PRIVATE SKERRY_PROGRAM_DIR="$<TARGET_FILE_DIR:skerry>"
                                               SKERRY_LIBRARY="$<TARGET_FILE:skerry_runtime>")
add_dependencies(frozen_test skerry skerry_runtime)
