skerry_module(view3d PUBLIC skerry_terrain PRIVATE skerry_editor skerry_gpu glm::glm)
