skerry_module(view3d PUBLIC skerry_terrain PRIVATE skerry_gpu TBB::tbb glm::glm)
