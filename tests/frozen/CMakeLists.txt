# The files in data/ only ever gain lines. See docs/stability.md.
add_subdirectory(checker)
add_test(NAME frozen.RecipesGiveTheirRecordedHashes COMMAND check_hashes ${CMAKE_CURRENT_SOURCE_DIR}/data)
set_tests_properties(frozen.RecipesGiveTheirRecordedHashes PROPERTIES TIMEOUT 900)

skerry_program_tests(frozen)
target_compile_definitions(frozen_test PRIVATE SKERRY_LIBRARY="$<TARGET_FILE:skerry_runtime>")
add_dependencies(frozen_test skerry_runtime)
