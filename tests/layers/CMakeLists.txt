skerry_tests(layers skerry_terrain)
