skerry_tests(kernel skerry_kernel)
