skerry_module(render PUBLIC skerry_editor skerry_gpu)
