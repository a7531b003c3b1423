find_package(GTest REQUIRED)
include(GoogleTest)

# Makes the test program NAME_test from every source in the current folder.
#   skerry_tests(NAME libraries...)
function(skerry_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_test ${sources})
  set_target_properties(${name}_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_test PRIVATE SKERRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the product, so optimising them only slows the build.
  target_compile_options(${name}_test PRIVATE -O1)
  target_link_libraries(${name}_test PRIVATE skerry_options GTest::gmock GTest::gtest_main ${ARGN})
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt bench/*/CMakeLists.txt)
foreach(file ${folders})
  get_filename_component(folder ${file} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
