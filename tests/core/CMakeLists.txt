skerry_tests(core skerry_core)
