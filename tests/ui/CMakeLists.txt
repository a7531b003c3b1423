find_package(Python3 REQUIRED COMPONENTS Interpreter)

# One test for each method, so that they run in parallel and fail one by one.
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
if(NOT SKERRY_LAB)
  list(FILTER scripts EXCLUDE REGEX "benches_test.py$")
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script ${scripts})
  get_filename_component(module ${script} NAME_WE)
  file(STRINGS ${script} methods REGEX "^    def test_")
  foreach(method ${methods})
    string(REGEX REPLACE "^    def test_([a-z0-9_]+).*" "\\1" name "${method}")
    add_test(NAME ui.${name} COMMAND Python3::Interpreter -B -m unittest ${module} -k *.test_${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(ui.${name} PROPERTIES TIMEOUT ${hang_seconds}
                         ENVIRONMENT SKERRY=$<TARGET_FILE:skerry>)
  endforeach()
endforeach()
