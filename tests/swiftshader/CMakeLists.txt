# scripts/check-swiftshader builds and runs this.
find_package(Vulkan QUIET)
if(Vulkan_FOUND)
  add_executable(swiftshader_check EXCLUDE_FROM_ALL main.cpp vulkan_device.cpp)
  target_include_directories(swiftshader_check PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(swiftshader_check PRIVATE skerry_gpu Vulkan::Vulkan)
endif()
