skerry_module(map PUBLIC skerry_document skerry_gpu)
