skerry_module(layers PUBLIC skerry_plan skerry_geometry)
