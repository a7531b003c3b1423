# Also a project of its own, which builds just the library, for other compilers and processors.
cmake_minimum_required(VERSION 3.21)
project(CheckHashes LANGUAGES C CXX)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(../../.. skerry)
endif()

add_executable(check_hashes check_hashes.cpp released_api.c)
# It is made of redundant declarations, so it stays out of the units that scripts/lint checks.
set_source_files_properties(released_api.c PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(check_hashes PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF)
target_compile_options(check_hashes PRIVATE -Wall -Wextra $<$<BOOL:${SKERRY_WERROR}>:-Werror>)
target_link_libraries(check_hashes PRIVATE skerry::skerry)
