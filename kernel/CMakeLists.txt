# The kernel's layers, from the bottom up. docs/architecture.md says what each is for.

# graft_add_layer(<name> <source>...): the static library graft_<name>.
#
# A program could link a call upwards, since it has every layer. So the builds with tests also link
# each layer whole, with only what it may use. That needs code, which LTO leaves for later.
function(graft_add_layer name)
  add_library(graft_${name} STATIC ${ARGN})
  set_target_properties(graft_${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO})
  if(NOT WIN32 AND NOT EMSCRIPTEN) # The player is a library, whose signal handlers read variables of the thread.
    set_target_properties(graft_${name} PROPERTIES
                          POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    target_compile_options(graft_${name} PRIVATE -ftls-model=initial-exec)
  endif()
  target_compile_options(graft_${name} PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-msimd128>)
  if(NOT GRAFT_TESTS OR WIN32 OR (GRAFT_LTO AND NOT CMAKE_C_COMPILER_ID STREQUAL GNU))
    return()
  endif()
  target_compile_options(graft_${name} PRIVATE $<$<BOOL:${GRAFT_LTO}>:-ffat-lto-objects>)
  file(CONFIGURE OUTPUT alone.c CONTENT "int main(void) { return 0; }\n")
  add_executable(graft_${name}_alone alone.c $<TARGET_OBJECTS:graft_${name}>)
  target_link_libraries(graft_${name}_alone PRIVATE graft_${name} -fno-lto)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.c)
graft_add_layer(core ${sources})
graft_find_libraries(core_libraries libutf8proc
                     libxxhash>=0.8.0) # from there on, the hashes that saves hold are stable
target_include_directories(graft_core PUBLIC . "${PROJECT_SOURCE_DIR}/sdk/include")
target_compile_definitions(graft_core PUBLIC GR_KERNEL_ $<$<BOOL:${EMSCRIPTEN}>:GRAFT_NULL_FENCE=0xa5a5a5a5>)
target_link_libraries(graft_core PUBLIC core_libraries Graft::exact_math)

add_subdirectory(backends)

file(GLOB sources CONFIGURE_DEPENDS data/*.c)
graft_add_layer(data ${sources})
graft_find_libraries(data_libraries jansson>=2.13 libzstd)
target_link_libraries(graft_data PUBLIC graft_backends data_libraries)

file(GLOB sources CONFIGURE_DEPENDS timeline/*.c)
graft_add_layer(timeline ${sources})
target_link_libraries(graft_timeline PUBLIC graft_data)

file(GLOB sources CONFIGURE_DEPENDS net/*.c)
if(EMSCRIPTEN)
  set(sources net/web/match.c net/plan.c)
endif()
graft_add_layer(net ${sources})
target_link_libraries(graft_net PUBLIC graft_timeline)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS dev/*.c)
graft_add_layer(dev ${sources})
target_link_libraries(graft_dev PUBLIC graft_net)

file(GLOB sources CONFIGURE_DEPENDS host/*.c)
graft_add_layer(host ${sources})
target_link_libraries(graft_host PUBLIC graft_dev)

if(EMSCRIPTEN) # A page is to load quickly, and these parts are not where a frame's time goes.
  foreach(layer IN ITEMS data timeline net dev host)
    target_compile_options(graft_${layer} PRIVATE -Oz)
  endforeach()
  file(GLOB_RECURSE cold core/loader/*.c core/state/*.c backends/files/*.c backends/libraries/*.c
       backends/window/*.c)
  set_source_files_properties(${cold} TARGET_DIRECTORY graft_core graft_backends
                              PROPERTIES COMPILE_OPTIONS -Oz)
endif()

# What `graft package` copies. On Windows the player is the package's program. On Linux it is a
# library of the launcher, which chooses the other libraries first.
if(WIN32)
  add_executable(graft_player WIN32 host/player/player.c)
  include(backends/windows/windows.cmake)
elseif(EMSCRIPTEN)
  include(host/web/web.cmake)
else()
  add_library(graft_player MODULE host/player/player.c)
  target_link_options(graft_player PRIVATE LINKER:--no-undefined)
  add_executable(graft_launcher host/player/launcher.c)
  target_include_directories(graft_launcher PRIVATE .)
  target_compile_definitions(graft_launcher PRIVATE $<$<BOOL:${GRAFT_SANITIZE}>:GRAFT_SANITIZED>)
  target_link_libraries(graft_launcher PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(graft_launcher PROPERTIES
                        OUTPUT_NAME launcher RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft")
  add_dependencies(graft_player graft_launcher)
endif()
target_link_libraries(graft_player PRIVATE graft_host)
set_target_properties(graft_player PROPERTIES
                      PREFIX "" OUTPUT_NAME player INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO}
                      RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft"
                      LIBRARY_OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft")
