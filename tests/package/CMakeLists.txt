# Each case is a function in package_test.sh.
foreach(case installed_tree deb tarball subdirectory)
  add_test(NAME package.${case}
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${case} ${PROJECT_SOURCE_DIR}
                   ${PROJECT_BINARY_DIR} $<BOOL:${SKERRY_WINDOW}>)
  set_tests_properties(package.${case} PROPERTIES TIMEOUT 900)
endforeach()
# They all write the build tree's install manifest.
set_tests_properties(package.installed_tree package.deb package.tarball
                     PROPERTIES RESOURCE_LOCK install)
