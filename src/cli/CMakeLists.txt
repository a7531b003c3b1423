file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(skerry ${sources})
target_link_libraries(skerry PRIVATE skerry_app skerry_gpu skerry_io
                                     CLI11::CLI11 nlohmann_json::nlohmann_json)
