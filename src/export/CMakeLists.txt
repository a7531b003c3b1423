skerry_module(export LIGHT HOT map_pixels.cpp pipeline.cpp tile_model.cpp triangulation.cpp
              PUBLIC skerry_formats skerry_jobs
              PRIVATE nlohmann_json::nlohmann_json)
