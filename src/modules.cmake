# Options that every Skerry target is compiled with.
add_library(skerry_options INTERFACE)
target_include_directories(skerry_options INTERFACE ${PROJECT_SOURCE_DIR}/src
                                                    ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(skerry_options INTERFACE SKERRY_VERSION="${PROJECT_VERSION}")
if(WIN32)
  target_compile_definitions(skerry_options INTERFACE NOMINMAX _CRT_SECURE_NO_WARNINGS)
endif()
if(MSVC)
  # From Visual Studio 2022 on, /fp:precise fuses nothing.
  if(MSVC_VERSION LESS 1930)
    message(FATAL_ERROR "Skerry needs Visual Studio 2022 or later")
  endif()
  target_compile_options(skerry_options INTERFACE /fp:precise /utf-8 /bigobj /Zc:preprocessor /W3)
else()
  # A fused multiply-add rounds once instead of twice, and so would change the terrain.
  target_compile_options(skerry_options INTERFACE
    -ffp-contract=off -fno-fast-math
    # These change no value, and let loops with roots and comparisons use vectors.
    -fno-math-errno -fno-trapping-math
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Woverloaded-virtual -Wformat=2 -Wno-missing-field-initializers
    # GCC takes files that are compiled together for headers.
    $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${SKERRY_WERROR}>:-Werror>)
endif()

# The sources below the current folder, less those of folders with a CMakeLists.txt of their own.
function(skerry_own_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB inner CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
  foreach(script ${inner})
    get_filename_component(folder ${script} DIRECTORY)
    file(GLOB_RECURSE theirs ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${theirs})
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Most of the compiler's time goes on headers, so up to COUNT of a target's files are compiled as one.
function(skerry_compile_together target count)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${count})
  endif()
endfunction()

# For code that takes no time worth saving, where optimising would only slow the build.
function(skerry_optimise_lightly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
endfunction()

# The headers that nearly every file reads are compiled once.
set(skerry_common_headers <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <future>
    <map> <memory> <mutex> <optional> <set> <span> <string> <unordered_map> <variant> <vector>
    <fmt/format.h> <fmt/ranges.h> CACHE INTERNAL "")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/empty.cpp CONTENT "")
add_library(skerry_headers OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
target_link_libraries(skerry_headers PRIVATE skerry_options fmt::fmt Threads::Threads)
target_precompile_headers(skerry_headers PRIVATE ${skerry_common_headers})

function(skerry_library target kind)
  cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(${target} ${kind} ${arg_SOURCES})
  target_link_libraries(${target} PUBLIC skerry_options fmt::fmt Threads::Threads ${arg_PUBLIC}
                                  PRIVATE ${arg_PRIVATE})
  target_precompile_headers(${target} REUSE_FROM skerry_headers)
  skerry_compile_together(${target} 24)
endfunction()

# Makes the static library skerry_NAME from the current folder. LIGHT optimises it lightly, except
# for the files that follow HOT.
#   skerry_module(NAME [LIGHT [HOT files...]] [PUBLIC libraries...] [PRIVATE libraries...])
function(skerry_module name)
  cmake_parse_arguments(arg "LIGHT" "" "HOT;PUBLIC;PRIVATE" ${ARGN})
  skerry_own_sources(sources)
  set(links PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(arg_HOT)
    list(TRANSFORM arg_HOT PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    list(REMOVE_ITEM sources ${arg_HOT})
    skerry_library(skerry_${name}_hot OBJECT SOURCES ${arg_HOT} ${links})
    list(APPEND sources $<TARGET_OBJECTS:skerry_${name}_hot>)
  endif()
  skerry_library(skerry_${name} STATIC SOURCES ${sources} ${links})
  if(arg_LIGHT)
    skerry_optimise_lightly(skerry_${name})
  endif()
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
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                   SKIP_PRECOMPILE_HEADERS ON)
endfunction()
