skerry_tests(map skerry_map)
