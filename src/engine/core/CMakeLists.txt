skerry_module(core LIGHT HOT box_tree.cpp color.cpp curve.cpp drawing.cpp exact_math.cpp position.cpp raster.cpp
                                settings.cpp work.cpp)
