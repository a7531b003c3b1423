skerry_module(view3d PUBLIC skerry_gpu skerry_jobs glm::glm)
