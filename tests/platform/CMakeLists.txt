skerry_tests(platform skerry_export)
