include(${CMAKE_CURRENT_SOURCE_DIR}/modules.cmake)

foreach(module core geometry kernel plan layers terrain runtime)
  add_subdirectory(${module})
endforeach()

if(SKERRY_APP)
  foreach(module gpu io view3d editor scene lab sketches render ui app cli)
    add_subdirectory(${module})
  endforeach()
endif()
