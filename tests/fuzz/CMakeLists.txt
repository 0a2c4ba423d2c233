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
  if(name MATCHES "^(datagram|handshake|relay)_")
    target_link_libraries(${name} PRIVATE fuzzed_network)
  else()
    add_dependencies(${name} fuzzed_game graft)
  endif()
endforeach()

# The udp plugin and the relay, with a network in the process in place of their sockets.
set(udp "${PROJECT_SOURCE_DIR}/plugins/udp")
set(relay "${PROJECT_SOURCE_DIR}/sdk/cli/relay")
file(GLOB sources CONFIGURE_DEPENDS network/*.c "${udp}/*.c")
list(REMOVE_ITEM sources "${udp}/udp.c")
add_library(fuzzed_network STATIC ${sources} "${udp}/wire/address.c" "${udp}/wire/relay_packet.c"
            "${relay}/relay.c" "${relay}/rooms.c")
target_include_directories(fuzzed_network PUBLIC "${PROJECT_SOURCE_DIR}/plugins"
                           "${PROJECT_SOURCE_DIR}/sdk")
target_include_directories(fuzzed_network SYSTEM PUBLIC "${GRAFT_MBEDTLS_HEADERS}")
target_link_libraries(fuzzed_network PUBLIC graft_dev Graft::sdk "${GRAFT_MBED_tls}"
                      "${GRAFT_MBED_x509}" "${GRAFT_MBED_crypto}")
