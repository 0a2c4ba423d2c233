# One Criterion program, tests/graft_tests, with a folder of suites for each area, and the plugins
# that it plays. See support/support.h.
set(GRAFT_SUITES "*" CACHE STRING "The suites to build, as a list of patterns: timer;collision*")

# Each file in plugins/, and each folder there, is a fixture plugin: the target fixture_<name>.
add_custom_target(fixtures)
file(GLOB entries CONFIGURE_DEPENDS plugins/*)
foreach(entry IN LISTS entries)
  set(sources "${entry}")
  if(IS_DIRECTORY "${entry}")
    file(GLOB sources CONFIGURE_DEPENDS "${entry}/*")
  endif()
  list(FILTER sources INCLUDE REGEX "\\.(c|cpp)$")
  if(sources)
    cmake_path(GET entry STEM name)
    graft_add_plugin(fixture_${name} ${sources}
                     OUTPUT_NAME ${name} OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/plugins")
    add_dependencies(fixtures fixture_${name})
  endif()
endforeach()
target_link_libraries(fixture_scribe PRIVATE plugin_common)

# A game builds into its own plugins/, so each sample is built from a folder of links to its files.
set(Graft_DIR "${GRAFT_ROOT}/lib/cmake/Graft")
file(GLOB samples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/*/CMakeLists.txt")
foreach(sample IN LISTS samples)
  cmake_path(GET sample PARENT_PATH sample)
  cmake_path(GET sample FILENAME name)
  set(mirror "${CMAKE_CURRENT_BINARY_DIR}/samples/${name}")
  file(MAKE_DIRECTORY "${mirror}")
  file(GLOB entries RELATIVE "${sample}" "${sample}/*")
  list(FILTER entries EXCLUDE REGEX "^(plugins|build|\\..*)$")
  foreach(entry IN LISTS entries)
    file(CREATE_LINK "${sample}/${entry}" "${mirror}/${entry}" SYMBOLIC)
  endforeach()
  add_subdirectory("${mirror}" "${mirror}/build")
endforeach()

# A cross build has only the plugins. The harness always runs on Linux.
if(WIN32)
  return()
endif()

pkg_check_modules(harness REQUIRED IMPORTED_TARGET criterion glib-2.0>=2.68 jansson libpng
                  libzstd libxxhash)

function(add_suites program build c_compiler cxx_compiler)
  list(TRANSFORM ARGN REPLACE "^.+$" "*/\\0_test.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns} support/*.c)
  if(program STREQUAL graft_tests)
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$")
  endif()
  if(NOT program STREQUAL graft_web_tests)
    list(FILTER sources EXCLUDE REGEX "/web/[^/]*$")
  endif()
  add_executable(${program} ${sources})
  target_include_directories(${program} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${program} PRIVATE PkgConfig::harness Graft::sdk m)
  target_compile_definitions(${program} PRIVATE _GNU_SOURCE
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "BUILD_DIR=\"${build}\"" "NATIVE_DIR=\"${GRAFT_ROOT}\""
    "C_COMPILER=\"${c_compiler}\"" "CXX_COMPILER=\"${cxx_compiler}\"")
  # The tests spend their time in other programs, and Criterion's macros are slow to optimise.
  target_compile_options(${program} PRIVATE -O0)
  target_precompile_headers(${program} PRIVATE <criterion/criterion.h> <glib.h> <jansson.h>)
  set_target_properties(${program} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endfunction()

add_suites(graft_tests "${GRAFT_ROOT}" "${CMAKE_C_COMPILER}" "${CMAKE_CXX_COMPILER}" ${GRAFT_SUITES})
target_sources(graft_tests PRIVATE ../kernel/host/pacer.c) # arithmetic that no clock can show exactly
target_include_directories(graft_tests PRIVATE ../kernel)
add_test(NAME graft_tests COMMAND graft_tests)

# The suites that hold on every system, and those in windows/, played on graft.exe under wine.
add_suites(graft_wine_tests "${PROJECT_SOURCE_DIR}/build/windows"
           x86_64-w64-mingw32-gcc-win32 x86_64-w64-mingw32-g++-win32
           wine* actions audio* bug camera chaos checks collision damage event fault field format frame frozen game_test history
           image input inspector light* migration mistake object owner package query recording reload save scene script script_dump script_edit script_pose
           effects menu physics* motion motion_model service service_mistake sheet shooter sprite text* tilemap* time time_scale timer tool tool_role udp relay online online_seat mention save_section travel_model
           type_file data_file patch room away editors json_edit inspector_keep* attachment pose_travel report shape shape_model heap resume shared_folder supervisor watchdog why)
target_compile_definitions(graft_wine_tests PRIVATE UNDER_WINE=1)
set_target_properties(graft_wine_tests PROPERTIES EXCLUDE_FROM_ALL ON)

# All of web/, which plays the engine of `make web` in a browser. See web/web.h.
pkg_check_modules(curl QUIET IMPORTED_TARGET libcurl)
if(curl_FOUND)
  add_suites(graft_web_tests "${GRAFT_ROOT}" "${CMAKE_C_COMPILER}" "${CMAKE_CXX_COMPILER}")
  file(GLOB sources CONFIGURE_DEPENDS web/*.c)
  target_sources(graft_web_tests PRIVATE ${sources})
  target_link_libraries(graft_web_tests PRIVATE PkgConfig::curl)
  set_target_properties(graft_web_tests PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
