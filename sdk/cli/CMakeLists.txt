# The `graft` command.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(graft ${sources})
add_executable(Graft::graft ALIAS graft)
target_include_directories(graft PRIVATE ..)
target_link_libraries(graft PRIVATE graft_host)
if(NOT WIN32)
  file(GLOB sources CONFIGURE_DEPENDS web/*.c)
  target_sources(graft PRIVATE ${sources})
  target_include_directories(graft PRIVATE "${PROJECT_SOURCE_DIR}/plugins") # for audio's formats
  graft_find_libraries(site_libraries libevent>=2.1 harfbuzz harfbuzz-subset>=4.0)
  target_link_libraries(graft PRIVATE site_libraries)
endif()
set_target_properties(graft PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/bin"
                      INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO})
add_dependencies(graft graft_player)
install(TARGETS graft DESTINATION bin)
