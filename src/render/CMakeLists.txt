skerry_module(render PUBLIC skerry_editor PRIVATE skerry_gpu)
