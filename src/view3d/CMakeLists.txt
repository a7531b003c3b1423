skerry_module(view3d PUBLIC skerry_terrain glm::glm PRIVATE skerry_editor skerry_gpu)
