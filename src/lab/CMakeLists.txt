skerry_module(lab PUBLIC skerry_measure skerry_view3d
              PRIVATE skerry_stb skerry_typefaces OpenSSL::Crypto PkgConfig::cairo)
target_include_directories(skerry_lab SYSTEM PRIVATE ${KISSFFT_INCLUDE_DIR})

add_subdirectory(commands)
if(SKERRY_WINDOW)
  add_subdirectory(benches)
endif()
