skerry_module(sketches PUBLIC skerry_lab skerry_gpu skerry_view3d PRIVATE OpenSSL::Crypto)
