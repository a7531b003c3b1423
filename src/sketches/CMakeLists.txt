skerry_module(sketches PUBLIC skerry_lab skerry_gpu PRIVATE OpenSSL::Crypto)
