skerry_module(editor PUBLIC skerry_terrain skerry_io PRIVATE nlohmann_json::nlohmann_json TBB::tbb)
