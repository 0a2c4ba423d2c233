if(WIN32)
  set(system windows)
  set(debug_information libdwarf)
else()
  set(system linux)
  set(debug_information libdw libelf)
endif()
graft_find_libraries(kernel_libraries
                     sdl2 SDL2_image jansson libutf8proc libxxhash libzstd ${debug_information})

file(GLOB core_sources CONFIGURE_DEPENDS *.c */*.c platform/${system}/*.c)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
list(REMOVE_ITEM core_sources ${cli_sources})

# All but the command line, for the benchmarks and the fuzzers to link too.
add_library(graft_core STATIC ${core_sources})
target_include_directories(graft_core PUBLIC . "${PROJECT_SOURCE_DIR}/sdk/include")
target_compile_definitions(graft_core PUBLIC GR_KERNEL)
target_link_libraries(graft_core PUBLIC kernel_libraries Graft::exact_math)

add_executable(graft ${cli_sources})
target_link_libraries(graft PRIVATE graft_core)
set_target_properties(graft PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/bin")
set_target_properties(graft graft_core PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO})
install(TARGETS graft DESTINATION bin)

if(WIN32)
  include(platform/windows/windows.cmake)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(graft_core PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
endif()
