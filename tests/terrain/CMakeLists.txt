skerry_tests(terrain skerry_terrain)
