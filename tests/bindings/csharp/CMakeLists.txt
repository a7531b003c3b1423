add_test(NAME bindings.csharp
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/check.sh $<TARGET_FILE:skerry_runtime>)
set_tests_properties(bindings.csharp PROPERTIES TIMEOUT 600)
