skerry_module(core LIGHT HOT color.cpp curve.cpp exact_math.cpp position.cpp raster.cpp
                                settings.cpp work.cpp)
