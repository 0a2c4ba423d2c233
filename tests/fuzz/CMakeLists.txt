# The fuzzers: a program for each NAME_fuzz.c. run.sh runs them.
set(game "${CMAKE_CURRENT_BINARY_DIR}/game")
graft_add_plugin(fuzzed_game ../plugins/rabble.c OUTPUT_NAME rabble OUTPUT_DIRECTORY "${game}/plugins")
target_compile_options(fuzzed_game PRIVATE -fno-sanitize=all) # A save can overflow its counters.
graft_add_plugin(exhibit exhibit.c OUTPUT_DIRECTORY "${game}/plugins")
graft_add_plugin(conduit conduit.c OUTPUT_DIRECTORY "${game}/plugins")
add_dependencies(fuzzed_game exhibit conduit)
configure_file(../../samples/platformer/assets/art/meadow.png "${game}/assets/tiles.png" COPYONLY)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source} fuzz.c)
  target_link_libraries(${name} PRIVATE graft_dev Graft::sdk)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(${name} PRIVATE
    "GAME=\"${game}\"" "ENGINE=\"${GRAFT_ROOT}/lib/graft\"")
  add_dependencies(${name} fuzzed_game graft)
endforeach()
