skerry_module(kernel PUBLIC skerry_core)
target_include_directories(skerry_kernel PUBLIC ${PROJECT_SOURCE_DIR}/shaders)
if(SKERRY_SIMD)
  target_link_libraries(skerry_kernel PRIVATE hwy::hwy)
  target_compile_definitions(skerry_kernel PRIVATE SKERRY_SIMD)
endif()

# Each shaders/kernels/NAME.glsl becomes kernels/NAME.h, and one source for every instruction set.
file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/kernels/*.glsl)
foreach(text ${texts})
  get_filename_component(name ${text} NAME_WE)
  # The bases that share a loop over octaves share its grid path too.
  file(STRINGS ${text} shares_grid REGEX "lib/lattice_fractal.glsl")
  set(grid ${name})
  if(shares_grid)
    set(grid lattice_fractal)
  endif()
  set(stem ${PROJECT_BINARY_DIR}/generated/kernels/${name})
  configure_file(kernel.h.in ${stem}.h @ONLY)
  configure_file(kernel.cpp.in ${stem}.cpp @ONLY)
  target_sources(skerry_kernel PRIVATE ${stem}.cpp)
  if(name MATCHES "_3d$" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # These are long enough to run short of registers, and this gains 6%.
    set_source_files_properties(${stem}.cpp PROPERTIES
      COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure")
  endif()
  set_source_files_properties(${stem}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
