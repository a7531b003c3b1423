skerry_module(ui PUBLIC skerry_editor skerry_render skerry_view3d
                 PRIVATE skerry_imgui Fontconfig::Fontconfig)

set(font_copies ${PROJECT_BINARY_DIR}/generated/fonts)
configure_file(${SKERRY_TEXT_FONT} ${font_copies}/text COPYONLY)
configure_file(${SKERRY_BOLD_FONT} ${font_copies}/bold COPYONLY)
configure_file(${SKERRY_ICON_FONT} ${font_copies}/icons COPYONLY)
skerry_embed(skerry_ui fontFiles ${font_copies} ${font_copies}/text ${font_copies}/bold
             ${font_copies}/icons)

# Panels take a fraction of a millisecond a frame, so optimising them further only slows the build.
target_compile_options(skerry_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
