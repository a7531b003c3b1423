skerry_module(images LIGHT HOT color_heights.cpp png_reader.cpp raw_reader.cpp tiff_band.cpp
                               tiff_reader.cpp
              PUBLIC skerry_layers PRIVATE PNG::PNG TIFF::TIFF)
