skerry_module(formats LIGHT
              HOT exr_reader.cpp exr_writer.cpp jpeg_reader.cpp obj_writer.cpp png_writer.cpp
                  raw_writer.cpp tiff_writer.cpp
              PUBLIC skerry_images skerry_recipe skerry_platform
              PRIVATE nlohmann_json::nlohmann_json OpenEXR::OpenEXR PNG::PNG
                      skerry_stb TIFF::TIFF ZLIB::ZLIB)
