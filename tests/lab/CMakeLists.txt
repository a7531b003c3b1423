skerry_tests(lab skerry_lab)
add_subdirectory(commands)
