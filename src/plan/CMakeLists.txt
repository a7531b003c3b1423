skerry_module(plan PUBLIC skerry_kernel)
