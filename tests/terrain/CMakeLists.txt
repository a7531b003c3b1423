skerry_tests(terrain skerry_terrain)

find_package(Python3 REQUIRED)
add_test(NAME terrain.TheLayerReferenceIsUpToDate
         COMMAND Python3::Interpreter scripts/layer_reference.py --check $<TARGET_FILE:skerry>
                 docs/layers.md
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
