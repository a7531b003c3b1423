skerry_tests(engine skerry_recipe)
add_subdirectory(layers)
add_subdirectory(registry)
add_subdirectory(runtime)

find_package(Python3 REQUIRED)
add_test(NAME layers.TheLayerReferenceIsUpToDate
         COMMAND Python3::Interpreter scripts/layer_reference.py --check $<TARGET_FILE:skerry>
                 docs/layers.md
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
