find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the product, so optimising them only slows the build.
add_library(test_options INTERFACE)
target_include_directories(test_options INTERFACE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_options INTERFACE SKERRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SKERRY_LAB=$<IF:$<BOOL:${SKERRY_LAB}>,true,false>
  SKERRY_WINDOW=$<IF:$<BOOL:${SKERRY_WINDOW}>,true,false>)
target_compile_options(test_options INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(test_options INTERFACE skerry_options fmt::fmt GTest::gmock GTest::gtest_main
                                             nlohmann_json::nlohmann_json)

add_library(test_headers OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
set_target_properties(test_headers PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_link_libraries(test_headers PRIVATE test_options)
target_precompile_headers(test_headers PRIVATE ${skerry_common_headers} <fstream> <regex>
                          <gmock/gmock.h> <nlohmann/json.hpp>)

# A test that runs this long has hung. Sanitisers make it up to ten times as slow.
set(hang_seconds 600)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(hang_seconds 3600)
endif()

# Makes the test program NAME_test from the current folder.
# Each test runs in a process of its own, unless the program takes so long to start that they are
# better run in a few SHARDS.
#   skerry_tests(NAME [SHARDS count] libraries...)
function(skerry_tests name)
  cmake_parse_arguments(arg "" SHARDS "" ${ARGN})
  skerry_own_sources(sources)
  add_executable(${name}_test ${sources})
  skerry_compile_together(${name}_test 24)
  set_target_properties(${name}_test PROPERTIES POSITION_INDEPENDENT_CODE OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name}_test PRIVATE test_options ${arg_UNPARSED_ARGUMENTS})
  target_precompile_headers(${name}_test REUSE_FROM test_headers)
  if(NOT arg_SHARDS)
    gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                         DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT ${hang_seconds})
    return()
  endif()
  math(EXPR last "${arg_SHARDS} - 1")
  foreach(shard RANGE ${last})
    add_test(NAME ${name}.shard${shard} COMMAND ${name}_test --gtest_brief=1)
    set_tests_properties(${name}.shard${shard} PROPERTIES TIMEOUT ${hang_seconds}
      ENVIRONMENT "GTEST_TOTAL_SHARDS=${arg_SHARDS};GTEST_SHARD_INDEX=${shard}")
  endforeach()
endfunction()

# The same, for tests that run the skerry program.
function(skerry_program_tests name)
  skerry_tests(${name} skerry_recipe)
  target_compile_definitions(${name}_test PRIVATE SKERRY_PROGRAM_DIR="$<TARGET_FILE_DIR:skerry>")
  add_dependencies(${name}_test skerry)
endfunction()

set(folders engine platform jobs formats export gpu measure cli frozen layout package bindings fuzz
            bench swiftshader windows)
if(SKERRY_WINDOW)
  list(APPEND folders document map ui)
endif()
if(SKERRY_WINDOW OR SKERRY_LAB)
  list(APPEND folders view3d)
endif()
if(SKERRY_LAB)
  list(APPEND folders lab)
endif()
foreach(folder ${folders})
  add_subdirectory(${folder})
endforeach()
