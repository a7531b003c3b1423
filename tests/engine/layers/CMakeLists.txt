skerry_tests(layers skerry_recipe)
