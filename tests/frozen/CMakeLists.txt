# The files in data/ keep every line that was released. See docs/stability.md.
add_subdirectory(checker)
add_test(NAME frozen.RecipesGiveTheirRecordedHashes COMMAND check_hashes ${CMAKE_CURRENT_SOURCE_DIR}/data)
math(EXPR all_recipes_seconds "${hang_seconds} * 3 / 2")
set_tests_properties(frozen.RecipesGiveTheirRecordedHashes PROPERTIES TIMEOUT ${all_recipes_seconds})

skerry_program_tests(frozen)
target_compile_definitions(frozen_test PRIVATE SKERRY_LIBRARY="$<TARGET_FILE:skerry_runtime>")
add_dependencies(frozen_test skerry_runtime)

add_test(NAME frozen.OnlyWhatWasReleasedIsFrozen
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/check_frozen_test.sh
                 ${PROJECT_SOURCE_DIR}/scripts/check-frozen)
