skerry_module(export LIGHT
              HOT engine_scatter.cpp lake_shores.cpp map_pixels.cpp pipeline.cpp sampler.cpp
                  tile_model.cpp triangulation.cpp
              PUBLIC skerry_formats skerry_jobs
              PRIVATE nlohmann_json::nlohmann_json)

set(folder ${PROJECT_SOURCE_DIR}/assets/engines)
file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.*)
skerry_embed(skerry_export engineFiles ${folder} ${scripts})
