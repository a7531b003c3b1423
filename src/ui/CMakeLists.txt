skerry_module(ui PUBLIC skerry_editor skerry_render skerry_sketches skerry_view3d
                 PRIVATE skerry_imgui Fontconfig::Fontconfig)

# Panels take a fraction of a millisecond a frame, so optimising them further only slows the build.
target_compile_options(skerry_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
