skerry_module(layers PUBLIC skerry_plan)
