find_package(GTest REQUIRED)
include(GoogleTest)

# Makes the test program NAME_test from the current folder.
#   skerry_tests(NAME libraries...)
function(skerry_tests name)
  skerry_own_sources(sources)
  add_executable(${name}_test ${sources})
  skerry_compile_together(${name}_test 24)
  set_target_properties(${name}_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_test PRIVATE SKERRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the product, so optimising them only slows the build.
  target_compile_options(${name}_test PRIVATE -O0)
  target_link_libraries(${name}_test PRIVATE skerry_options GTest::gmock GTest::gtest_main ${ARGN})
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

# The same, for tests that run the skerry program.
function(skerry_program_tests name)
  skerry_tests(${name} skerry_recipe nlohmann_json::nlohmann_json)
  target_compile_definitions(${name}_test PRIVATE SKERRY_PROGRAM_DIR="$<TARGET_FILE_DIR:skerry>")
  add_dependencies(${name}_test skerry)
endfunction()

set(folders engine platform formats export gpu measure cli frozen layout package fuzz bench)
if(SKERRY_WINDOW)
  list(APPEND folders document map view3d ui)
endif()
if(SKERRY_LAB)
  list(APPEND folders lab)
endif()
foreach(folder ${folders})
  add_subdirectory(${folder})
endforeach()
