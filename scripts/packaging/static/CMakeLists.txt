# The engine as static libraries, which library.sh joins into one. With SKERRY_APP, also the program
# with all that it needs inside it.
cmake_minimum_required(VERSION 3.21)
project(StaticSkerry LANGUAGES C CXX)

set(SKERRY_STATIC ON)
set(SKERRY_IMAGES ON)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/archives)
set(PKG_CONFIG_ARGN --static)
if(WIN32)
  enable_language(RC)
endif()
add_subdirectory(../../.. skerry)
