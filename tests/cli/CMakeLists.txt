skerry_tests(cli skerry_terrain nlohmann_json::nlohmann_json)
target_compile_definitions(cli_test PRIVATE SKERRY_PROGRAM_DIR="$<TARGET_FILE_DIR:skerry>")
add_dependencies(cli_test skerry)
