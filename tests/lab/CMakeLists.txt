skerry_tests(lab skerry_lab)
