skerry_tests(formats skerry_export skerry_gpu)
