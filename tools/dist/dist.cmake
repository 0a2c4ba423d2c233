# The man page, the shell's completion, and what CPack makes of the installed tree.
set(man_page "${GRAFT_ROOT}/share/man/man1/graft.1")
add_custom_command(OUTPUT "${man_page}" DEPENDS graft "${CMAKE_CURRENT_LIST_DIR}/man.cmake" VERBATIM
                   COMMAND "${CMAKE_COMMAND}" "-DGRAFT=$<TARGET_FILE:graft>" "-DOUT=${man_page}"
                           -DVERSION=${PROJECT_VERSION} -P "${CMAKE_CURRENT_LIST_DIR}/man.cmake")
add_custom_target(graft_man ALL DEPENDS "${man_page}")
install(FILES "${man_page}" DESTINATION share/man/man1)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/completion.bash"
        DESTINATION share/bash-completion/completions RENAME graft)
install(DIRECTORY "${GRAFT_ROOT}/reference" DESTINATION share/doc/graft OPTIONAL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME graft)
set(CPACK_PACKAGE_CONTACT "The Graft maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Its scenes and object types are plugins, written in C or C++.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "cmake (>= 3.22), ninja-build, gcc | c-compiler, libc6-dev, binutils")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS g++)
include(CPack)
