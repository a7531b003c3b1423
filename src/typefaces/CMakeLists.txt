add_library(skerry_typefaces STATIC)
target_link_libraries(skerry_typefaces PUBLIC skerry_options)

set(font_copies ${PROJECT_BINARY_DIR}/generated/fonts)
configure_file(${SKERRY_TEXT_FONT} ${font_copies}/text COPYONLY)
configure_file(${SKERRY_BOLD_FONT} ${font_copies}/bold COPYONLY)
configure_file(${SKERRY_ICON_FONT} ${font_copies}/icons COPYONLY)
skerry_embed(skerry_typefaces fontFiles ${font_copies} ${font_copies}/text ${font_copies}/bold
             ${font_copies}/icons)
