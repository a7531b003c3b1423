# scripts/fuzz links this with libFuzzer. Other builds only compile it.
add_library(recipe_fuzz_target OBJECT recipe_fuzzer.cpp)
target_include_directories(recipe_fuzz_target PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(recipe_fuzz_target PUBLIC skerry_recipe nlohmann_json::nlohmann_json)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(recipe_fuzzer)
  target_link_libraries(recipe_fuzzer PRIVATE recipe_fuzz_target)
  target_link_options(recipe_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
