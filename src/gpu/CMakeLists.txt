skerry_module(gpu LIGHT PUBLIC skerry_formats skerry_glad)

set(folder ${PROJECT_SOURCE_DIR}/shaders)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${folder}/*)
skerry_embed(skerry_gpu shaderFiles ${folder} ${shaders})
