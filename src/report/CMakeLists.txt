skerry_module(report LIGHT PUBLIC skerry_gpu skerry_measure)
