skerry_module(formats PUBLIC skerry_recipe skerry_platform
              PRIVATE nlohmann_json::nlohmann_json OpenEXR::OpenEXR OpenSSL::Crypto PNG::PNG
                      skerry_stb TIFF::TIFF ZLIB::ZLIB)
