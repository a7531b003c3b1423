skerry_module(jobs PUBLIC skerry_platform)
