skerry_module(formats LIGHT
              HOT color_heights.cpp exr_reader.cpp exr_writer.cpp jpeg_reader.cpp obj_writer.cpp
                  png_reader.cpp png_writer.cpp raw_reader.cpp raw_writer.cpp tiff_band.cpp
                  tiff_reader.cpp tiff_writer.cpp
              PUBLIC skerry_recipe skerry_platform
              PRIVATE nlohmann_json::nlohmann_json OpenEXR::OpenEXR OpenSSL::Crypto PNG::PNG
                      skerry_stb TIFF::TIFF ZLIB::ZLIB)
