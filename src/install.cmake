# What `cmake --install` puts where, and the packages that CPack makes of it. Every path between the
# installed files is relative, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/skerry)
install(TARGETS skerry_runtime EXPORT skerry INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY src/engine/runtime/include/ TYPE INCLUDE)
install(EXPORT skerry NAMESPACE skerry:: FILE skerry-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(skerry-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/skerry-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/engine/runtime/skerry.pc.in skerry.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/skerry.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/skerry)
install(FILES LICENSE DESTINATION ${doc_dir} RENAME copyright)
install(FILES third_party/NOTICES.md DESTINATION ${doc_dir})
# The full terms of what is compiled in, where the system's packages have them.
set(compiled_in libfmt-dev libhwy-dev nlohmann-json3-dev)
if(SKERRY_APP)
  list(APPEND compiled_in libcli11-dev libstb-dev python3-glad)
  if(SKERRY_WINDOW OR SKERRY_LAB)
    list(APPEND compiled_in fonts-inter fonts-material-design-icons-iconfont libglm-dev)
  endif()
  if(SKERRY_WINDOW)
    list(APPEND compiled_in libimgui-dev)
  endif()
  if(SKERRY_LAB)
    list(APPEND compiled_in libkissfft-dev)
  endif()
endif()
foreach(package ${compiled_in})
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_dir}/licences
          RENAME ${package} OPTIONAL)
endforeach()
install(DIRECTORY docs/ DESTINATION ${doc_dir} PATTERN __pycache__ EXCLUDE)

if(SKERRY_APP)
  install(TARGETS skerry)
endif()
if(SKERRY_APP AND SKERRY_WINDOW)
  install(FILES assets/desktop/skerry.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
  install(FILES assets/desktop/skerry.svg
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME skerry)
set(CPACK_PACKAGE_CONTACT "The Skerry project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "terrain and noise explorer for game developers")
set(CPACK_PACKAGE_DESCRIPTION "Shapes endless terrain, exports it as heightmaps and meshes, and
regenerates the same terrain inside a game through a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# OpenGL drivers are loaded at run time, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, libgl1-mesa-dri, gdal-bin")
include(CPack)
