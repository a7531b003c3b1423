skerry_module(export PUBLIC skerry_formats skerry_jobs
              PRIVATE nlohmann_json::nlohmann_json TBB::tbb)
