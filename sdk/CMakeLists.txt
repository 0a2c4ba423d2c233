# Puts files into a folder of the installed tree, and links to them into the build tree's.
function(graft_stage destination)
  file(MAKE_DIRECTORY "${GRAFT_ROOT}/${destination}")
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    set(link "${GRAFT_ROOT}/${destination}/${name}")
    file(REMOVE "${link}")
    if(CMAKE_HOST_WIN32) # where only administrators may make links
      file(COPY "${file}" DESTINATION "${GRAFT_ROOT}/${destination}")
    else()
      file(CREATE_LINK "${file}" "${link}" SYMBOLIC)
    endif()
    if(IS_DIRECTORY "${file}")
      install(DIRECTORY "${file}" DESTINATION "${destination}")
    else()
      install(FILES "${file}" DESTINATION "${destination}")
    endif()
  endforeach()
endfunction()

file(GLOB headers CONFIGURE_DEPENDS
     include/graft/*.h "${PROJECT_SOURCE_DIR}/plugins/*/include/graft/*.h")
file(REMOVE_RECURSE "${GRAFT_ROOT}/include")
graft_stage(include/graft ${headers})
graft_stage(share/graft "${CMAKE_CURRENT_SOURCE_DIR}/templates")
file(GLOB parts CONFIGURE_DEPENDS cmake/Graft*.cmake)
list(FILTER parts EXCLUDE REGEX "/GraftConfig\\.cmake$")
graft_stage(lib/cmake/Graft ${parts})
graft_stage(lib/cmake/Graft "${CMAKE_CURRENT_SOURCE_DIR}/cmake/graft_checks.c")

# The engines that `make windows` and `make web` leave go along, for `graft package --target`.
if(NOT WIN32)
  foreach(system IN ITEMS windows web)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/build/${system}/install/" DESTINATION lib/graft-${system}
            OPTIONAL COMPONENT ${system} EXCLUDE_FROM_ALL)
  endforeach()
endif()

include(CMakePackageConfigHelpers)
set(package "${GRAFT_ROOT}/lib/cmake/Graft")
configure_file(cmake/GraftConfig.cmake "${package}/GraftConfig.cmake" COPYONLY)
write_basic_package_version_file("${package}/GraftConfigVersion.cmake"
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
configure_file(graft.pc.in "${GRAFT_ROOT}/lib/pkgconfig/graft.pc" @ONLY)
install(FILES "${package}/GraftConfig.cmake" "${package}/GraftConfigVersion.cmake"
        DESTINATION lib/cmake/Graft)
install(FILES "${GRAFT_ROOT}/lib/pkgconfig/graft.pc" DESTINATION lib/pkgconfig)

# The engine's own plugins see the headers where they are edited.
list(TRANSFORM headers REPLACE "/graft/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
add_library(graft_sdk INTERFACE)
add_library(Graft::sdk ALIAS graft_sdk)
target_include_directories(graft_sdk INTERFACE ${folders})
include(cmake/GraftPlugin.cmake)
