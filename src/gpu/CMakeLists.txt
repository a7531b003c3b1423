skerry_module(gpu PUBLIC skerry_plan skerry_glad PRIVATE OpenGL::EGL)

set(folder ${PROJECT_SOURCE_DIR}/shaders)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${folder}/*)
skerry_embed(skerry_gpu shaderFiles ${folder} ${shaders})
