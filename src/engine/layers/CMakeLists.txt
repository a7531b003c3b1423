skerry_module(layers PUBLIC skerry_graph skerry_geometry)
