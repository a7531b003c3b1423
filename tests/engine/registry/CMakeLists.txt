skerry_tests(registry SHARDS 4 skerry_recipe)
