add_executable(voxel_bench voxel_bench.cpp)
target_link_libraries(voxel_bench PRIVATE skerry_lab fmt::fmt)
