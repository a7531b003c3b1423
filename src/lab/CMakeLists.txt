skerry_module(lab PUBLIC skerry_export skerry_measure skerry_view3d
              PRIVATE skerry_stb skerry_typefaces PkgConfig::cairo)
target_include_directories(skerry_lab SYSTEM PRIVATE ${KISSFFT_INCLUDE_DIR})
if(NOT MSVC)
  target_compile_options(skerry_lab PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

add_subdirectory(commands)
if(SKERRY_WINDOW)
  add_subdirectory(benches)
endif()
