skerry_module(io PUBLIC skerry_terrain
              PRIVATE nlohmann_json::nlohmann_json OpenEXR::OpenEXR OpenSSL::Crypto PNG::PNG
                      TBB::tbb TIFF::TIFF ZLIB::ZLIB)
