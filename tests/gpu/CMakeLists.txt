skerry_tests(gpu skerry_gpu skerry_export)
