skerry_module(graph PUBLIC skerry_kernel)
