add_executable(view3d_bench view3d_bench.cpp)
target_link_libraries(view3d_bench PRIVATE skerry_view3d skerry_gpu fmt::fmt)
