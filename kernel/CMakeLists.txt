pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(DW REQUIRED IMPORTED_TARGET GLOBAL libdw libelf)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.c)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
list(REMOVE_ITEM core_sources ${cli_sources})

# All but the command line, for the benchmarks to link too.
add_library(graft_core STATIC ${core_sources})
target_include_directories(graft_core PUBLIC . "${PROJECT_SOURCE_DIR}/sdk/include")
target_compile_definitions(graft_core PUBLIC GR_KERNEL)
target_compile_options(graft_core PUBLIC -ffp-contract=off)
target_link_libraries(graft_core PUBLIC PkgConfig::SDL PkgConfig::JANSSON PkgConfig::DW
                      PkgConfig::UTF8PROC PkgConfig::XXHASH PkgConfig::ZSTD Threads::Threads ${CMAKE_DL_LIBS} m)

add_executable(graft ${cli_sources})
target_link_libraries(graft PRIVATE graft_core)
set_target_properties(graft PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GRAFT_ROOT}/bin")
set_target_properties(graft graft_core PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO})
install(TARGETS graft DESTINATION bin)
