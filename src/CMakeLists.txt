include(${CMAKE_CURRENT_SOURCE_DIR}/modules.cmake)

foreach(module core kernel plan layers terrain)
  add_subdirectory(${module})
endforeach()

if(SKERRY_APP)
  foreach(module gpu view3d)
    add_subdirectory(${module})
  endforeach()
endif()
