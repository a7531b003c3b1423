skerry_tests(runtime skerry_runtime skerry_recipe)
target_compile_definitions(runtime_test PRIVATE SKERRY_LIBRARY="$<TARGET_FILE:skerry_runtime>")
