skerry_tests(plan skerry_layers)
