cmake_minimum_required(VERSION 3.21)
project(Heights LANGUAGES C)

set(SKERRY_SOURCE "" CACHE PATH "A checkout of Skerry to build, instead of the installed library")
if(SKERRY_SOURCE)
  add_subdirectory(${SKERRY_SOURCE} skerry)
else()
  find_package(skerry 0.1 REQUIRED)
endif()

add_executable(heights heights.c)
target_link_libraries(heights PRIVATE skerry::skerry)
