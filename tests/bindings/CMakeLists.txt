# The bindings whose toolchains are quick to get, packaged around this build's library.
# scripts/check-bindings tests all of them, as they are released.

# Another language's runtime can load neither a static library nor a sanitised one.
get_target_property(library_type skerry_runtime TYPE)
if(NOT library_type STREQUAL SHARED_LIBRARY OR CMAKE_CXX_FLAGS MATCHES -fsanitize)
  return()
endif()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
