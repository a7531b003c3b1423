skerry_tests(view3d skerry_view3d skerry_gpu glm::glm)
