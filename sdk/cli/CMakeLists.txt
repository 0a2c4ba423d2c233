# The `graft` command.
file(GLOB sources CONFIGURE_DEPENDS *.c relay/*.c)
add_executable(graft ${sources})
add_executable(Graft::graft ALIAS graft)
# It shares audio's formats and udp's wire/ with the plugins. udp.cmake links the latter.
target_include_directories(graft PRIVATE .. "${PROJECT_SOURCE_DIR}/plugins")
target_link_libraries(graft PRIVATE graft_host)
if(NOT WIN32)
  file(GLOB sources CONFIGURE_DEPENDS web/*.c)
  target_sources(graft PRIVATE ${sources})
  graft_find_libraries(font_libraries harfbuzz harfbuzz-subset>=4.0)
  # As a shared library, libevent would take the place of a game's own event_add or event_init.
  pkg_check_modules(libevent REQUIRED libevent>=2.1)
  find_library(GRAFT_LIBEVENT NAMES libevent.a event HINTS ${libevent_LIBRARY_DIRS} REQUIRED)
  target_include_directories(graft SYSTEM PRIVATE ${libevent_INCLUDE_DIRS})
  target_link_libraries(graft PRIVATE font_libraries "${GRAFT_LIBEVENT}")
  if(EXISTS /usr/share/doc/libevent-dev/copyright)
    install(FILES /usr/share/doc/libevent-dev/copyright DESTINATION share/doc/graft RENAME libevent.txt)
  endif()
endif()
set_target_properties(graft PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/bin"
                      INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO})
add_dependencies(graft graft_player)
install(TARGETS graft DESTINATION bin)
