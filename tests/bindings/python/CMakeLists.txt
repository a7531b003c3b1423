add_test(NAME bindings.python
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/check.sh $<TARGET_FILE:skerry_runtime>)
set_tests_properties(bindings.python PROPERTIES TIMEOUT 600)
