# The bundled transport, and the part of it that `graft relay` shares. Mbed TLS 2.28 has no file for
# pkg-config.
find_path(GRAFT_MBEDTLS_HEADERS mbedtls/ssl.h REQUIRED)
foreach(part IN ITEMS tls x509 crypto)
  find_library(GRAFT_MBED_${part} mbed${part} REQUIRED)
endforeach()
# As a shared library of the command, it would take the place of a game's own copy.
find_library(GRAFT_MBED_static_crypto NAMES libmbedcrypto.a mbedcrypto REQUIRED)

set(system linux)
if(WIN32)
  set(system windows)
  set(system_libraries ws2_32 bcrypt advapi32)
endif()
file(GLOB sources CONFIGURE_DEPENDS udp/wire/*.c udp/wire/${system}/*.c)
add_library(udp_wire STATIC ${sources})
set_target_properties(udp_wire PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(udp_wire SYSTEM PUBLIC "${GRAFT_MBEDTLS_HEADERS}")
target_compile_definitions(udp_wire PRIVATE $<$<BOOL:${WIN32}>:_WIN32_WINNT=0x0A00>)

file(GLOB sources CONFIGURE_DEPENDS udp/*.c)
graft_add_plugin(gr_udp ${sources} OUTPUT_NAME udp OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft/plugins")
target_link_libraries(gr_udp PRIVATE udp_wire "${GRAFT_MBED_tls}" "${GRAFT_MBED_x509}"
                      "${GRAFT_MBED_crypto}" ${system_libraries})
add_dependencies(graft gr_udp)
target_link_libraries(graft PRIVATE udp_wire "${GRAFT_MBED_static_crypto}" ${system_libraries})
if(NOT WIN32 AND EXISTS /usr/share/doc/libmbedtls-dev/copyright)
  install(FILES /usr/share/doc/libmbedtls-dev/copyright DESTINATION share/doc/graft RENAME mbedtls.txt)
endif()
