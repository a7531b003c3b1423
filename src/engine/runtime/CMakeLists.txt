skerry_own_sources(sources)
add_library(skerry_runtime ${SKERRY_LIBRARY_TYPE} ${sources})
skerry_compile_together(skerry_runtime 8)
add_library(skerry::skerry ALIAS skerry_runtime)
set_target_properties(skerry_runtime PROPERTIES
  OUTPUT_NAME skerry EXPORT_NAME skerry VERSION ${PROJECT_VERSION} SOVERSION 0)
target_compile_definitions(skerry_runtime PRIVATE SKERRY_BUILDING_LIBRARY)
target_include_directories(skerry_runtime PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(skerry_runtime PRIVATE skerry_recipe)
if(SKERRY_IMAGES)
  target_compile_definitions(skerry_runtime PRIVATE SKERRY_IMAGES)
  target_link_libraries(skerry_runtime PRIVATE skerry_images)
endif()

# Hidden visibility does not reach the standard library's templates, so a list hides those.
if(UNIX AND NOT APPLE)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(skerry_runtime PRIVATE "LINKER:--version-script=${exports}")
  set_target_properties(skerry_runtime PROPERTIES LINK_DEPENDS ${exports})
endif()
