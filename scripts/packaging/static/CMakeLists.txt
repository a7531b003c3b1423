# The engine as static libraries, which library.sh joins into one.
cmake_minimum_required(VERSION 3.21)
project(StaticSkerry LANGUAGES C CXX)

set(SKERRY_STATIC ON)
set(SKERRY_IMAGES ON)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/archives)
add_subdirectory(../../.. skerry)
