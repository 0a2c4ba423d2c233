if(WIN32)
  set(system windows)
  set(debug_information libdwarf)
else()
  set(system linux)
  set(debug_information libdw libelf)
endif()
graft_find_libraries(kernel_libraries
                     sdl2>=2.0.18 SDL2_image jansson>=2.13 libutf8proc libzstd
                     libxxhash>=0.8.0 # from there on, the hashes that saves hold are stable
                     ${debug_information})

file(GLOB core_sources CONFIGURE_DEPENDS *.c */*.c platform/${system}/*.c)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
list(REMOVE_ITEM core_sources ${cli_sources})

# All but the command line, for the benchmarks and the fuzzers to link too.
add_library(graft_core STATIC ${core_sources})
target_include_directories(graft_core PUBLIC . "${PROJECT_SOURCE_DIR}/sdk/include")
target_compile_definitions(graft_core PUBLIC GR_KERNEL_)
target_link_libraries(graft_core PUBLIC kernel_libraries Graft::exact_math)

list(FILTER cli_sources EXCLUDE REGEX "/main\\.c$")
add_library(graft_cli STATIC ${cli_sources})
target_link_libraries(graft_cli PUBLIC graft_core)

add_executable(graft cli/main.c)
add_executable(Graft::graft ALIAS graft)
target_link_libraries(graft PRIVATE graft_cli)
set_target_properties(graft PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/bin")

# What `graft package` copies. On Windows it lies at the top of a package, and on Linux two levels
# down, behind a launcher.
add_executable(graft_player WIN32 cli/player/player.c)
target_link_libraries(graft_player PRIVATE graft_cli)
target_compile_definitions(graft_player PRIVATE PLAYER_DEPTH=$<IF:$<BOOL:${WIN32}>,0,2>)
set_target_properties(graft_player PROPERTIES
                      OUTPUT_NAME player RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft")
add_dependencies(graft graft_player)

set_target_properties(graft graft_player graft_cli graft_core PROPERTIES
                      INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO})
install(TARGETS graft DESTINATION bin)

if(WIN32)
  include(platform/windows/windows.cmake)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(graft_core PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
  add_executable(graft_launcher cli/player/launcher.c)
  target_link_libraries(graft_launcher PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(graft_launcher PROPERTIES
                        OUTPUT_NAME launcher RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft")
  add_dependencies(graft graft_launcher)
endif()
