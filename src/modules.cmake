# Options that every Skerry target is compiled with.
add_library(skerry_options INTERFACE)
target_include_directories(skerry_options INTERFACE ${PROJECT_SOURCE_DIR}/src
                                                    ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(skerry_options INTERFACE SKERRY_VERSION="${PROJECT_VERSION}")
if(MSVC)
  target_compile_options(skerry_options INTERFACE /fp:strict /utf-8 /W4)
else()
  # A fused multiply-add rounds once instead of twice, and so would change the terrain.
  target_compile_options(skerry_options INTERFACE
    -ffp-contract=off -fno-fast-math
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Woverloaded-virtual -Wformat=2 -Wno-missing-field-initializers
    $<$<BOOL:${SKERRY_WERROR}>:-Werror>)
endif()

# Makes the static library skerry_NAME from every source in the current folder.
#   skerry_module(NAME [PUBLIC libraries...] [PRIVATE libraries...])
function(skerry_module name)
  cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(skerry_${name} STATIC ${sources})
  target_link_libraries(skerry_${name} PUBLIC skerry_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Compiles files into TARGET and defines `std::span<const EmbeddedFile> skerry::FUNCTION()`, which
# lists them by their paths relative to ROOT.
#   skerry_embed(TARGET FUNCTION ROOT files...)
function(skerry_embed target function root)
  set(output ${PROJECT_BINARY_DIR}/generated/embedded/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DROOT=${root}
            "-DFILES=${ARGN}" -P ${script}
    DEPENDS ${ARGN} ${script}
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
