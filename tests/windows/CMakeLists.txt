# scripts/check-packages runs these against the Windows build, so they are only compiled here.
add_executable(windows_test windows_test.cpp)
set_target_properties(windows_test PROPERTIES POSITION_INDEPENDENT_CODE OFF
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(windows_test PRIVATE test_options)
target_precompile_headers(windows_test REUSE_FROM test_headers)
target_compile_definitions(windows_test PRIVATE SKERRY_PROGRAM_DIR="$<TARGET_FILE_DIR:skerry>")
add_dependencies(windows_test skerry)
