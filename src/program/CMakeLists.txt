add_library(skerry_program OBJECT main.cpp explore_command.cpp render_command.cpp)
skerry_compile_together(skerry_program 3)
skerry_optimise_lightly(skerry_program)
target_link_libraries(skerry_program PUBLIC skerry_cli)
if(SKERRY_WINDOW)
  target_compile_definitions(skerry_program PRIVATE SKERRY_WINDOW)
  target_link_libraries(skerry_program PUBLIC skerry_ui skerry_view3d)
endif()
if(SKERRY_LAB)
  target_compile_definitions(skerry_program PRIVATE SKERRY_LAB)
  target_link_libraries(skerry_program PUBLIC skerry_lab_commands
                                              $<TARGET_NAME_IF_EXISTS:skerry_lab_benches>)
endif()

add_executable(skerry)
target_link_libraries(skerry PRIVATE skerry_program)
if(NOT WIN32)
  return()
endif()

# A Windows program either has a console or has none, so the same code is linked both ways.
set(programs skerry)
if(SKERRY_WINDOW)
  add_executable(skerry-explorer WIN32)
  target_link_libraries(skerry-explorer PRIVATE skerry_program)
  list(APPEND programs skerry-explorer)
endif()
enable_language(RC)
configure_file(skerry.rc.in skerry.rc @ONLY)
foreach(program ${programs})
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/skerry.rc)
  # The library would have the same names for these.
  set_target_properties(${program} PROPERTIES ARCHIVE_OUTPUT_NAME ${program}-program
                                              PDB_NAME ${program}-program)
  # Stacks are as large as on Linux.
  if(MSVC)
    target_link_options(${program} PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO /INCREMENTAL:NO
                                           /STACK:8388608)
  else()
    target_link_options(${program} PRIVATE LINKER:--stack,8388608)
  endif()
endforeach()
