skerry_tests(layout)
