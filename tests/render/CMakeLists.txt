skerry_tests(render skerry_render)
