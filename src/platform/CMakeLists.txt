skerry_module(platform LIGHT PUBLIC skerry_core PRIVATE skerry_glad OpenGL::EGL)
if(SKERRY_WINDOW)
  add_subdirectory(fonts)
endif()
