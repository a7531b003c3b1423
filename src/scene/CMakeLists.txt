skerry_module(scene PUBLIC skerry_editor PRIVATE PkgConfig::cairo)

set(font_copies ${PROJECT_BINARY_DIR}/generated/fonts)
configure_file(${SKERRY_TEXT_FONT} ${font_copies}/text COPYONLY)
configure_file(${SKERRY_BOLD_FONT} ${font_copies}/bold COPYONLY)
configure_file(${SKERRY_ICON_FONT} ${font_copies}/icons COPYONLY)
skerry_embed(skerry_scene fontFiles ${font_copies} ${font_copies}/text ${font_copies}/bold
             ${font_copies}/icons)
