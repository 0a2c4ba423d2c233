# find_package(Graft) gives the targets Graft::sdk (the headers) and Graft::graft (the command), and
# the functions in GraftPlugin.cmake.
if(NOT TARGET Graft::sdk)
  get_filename_component(_graft_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(Graft::sdk INTERFACE IMPORTED)
  # As system headers they would lose the diagnostics that check a vtable's callbacks.
  target_compile_options(Graft::sdk INTERFACE "-I${_graft_root}/include")
  add_executable(Graft::graft IMPORTED)
  set_target_properties(Graft::graft PROPERTIES
                        IMPORTED_LOCATION "${_graft_root}/bin/graft${CMAKE_EXECUTABLE_SUFFIX}")
  unset(_graft_root)
endif()

if(NOT DEFINED GRAFT_CHECKS)
  set(GRAFT_CHECKS ON)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/GraftPlugin.cmake")
