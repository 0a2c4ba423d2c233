# The benchmarks. run.sh runs them, and docs/performance.md describes them.
add_library(bench_support STATIC bench.c)
target_include_directories(bench_support PUBLIC .)
target_link_libraries(bench_support PUBLIC m)

add_library(bench_fixture STATIC fixture.c)
target_link_libraries(bench_fixture PUBLIC bench_support graft_dev)
target_compile_definitions(bench_fixture PUBLIC "ENGINE=\"${GRAFT_ROOT}/lib/graft\"")
add_dependencies(bench_fixture graft)

# Each folder adds one program.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

add_executable(bench_loop loop.c)
target_link_libraries(bench_loop PRIVATE bench_support graft_dev)
add_dependencies(bench_loop graft)

# bench_reload replaces the plugins of its games, so they lie in the build tree.
set(games "${CMAKE_CURRENT_BINARY_DIR}/reload_games")
set(shooter "${PROJECT_SOURCE_DIR}/samples/shooter")
file(MAKE_DIRECTORY "${games}/crowd/plugins" "${games}/shooter")
file(CREATE_LINK "${shooter}/src" "${games}/shooter/src" SYMBOLIC)
file(CREATE_LINK "${shooter}/CMakeLists.txt" "${games}/shooter/CMakeLists.txt" SYMBOLIC)
foreach(name IN ITEMS plain edited)
  graft_add_plugin(crowd_${name} reload_crowd.c OUTPUT_NAME ${name} OUTPUT_DIRECTORY "${games}/crowd")
endforeach()
target_compile_definitions(crowd_edited PRIVATE EDITED)
add_executable(bench_reload reload.c)
target_link_libraries(bench_reload PRIVATE bench_fixture)
add_custom_target(bench_reload_shooter COMMAND graft build "${games}/shooter" VERBATIM)
add_dependencies(bench_reload bench_reload_shooter crowd_plain crowd_edited)

graft_add_plugin(crowd_travel reload_crowd.c OUTPUT_DIRECTORY "${games}/travel/plugins")
add_executable(bench_timeline timeline.c)
target_link_libraries(bench_timeline PRIVATE bench_fixture)
add_dependencies(bench_timeline graft crowd_travel)

graft_add_plugin(grid_plain checked_grid.c OUTPUT_DIRECTORY "${games}/grid/plugins")
graft_add_plugin(hoard fenced_blocks.c OUTPUT_DIRECTORY "${games}/hoard/plugins")
set(GRAFT_CHECKS ON)
graft_add_plugin(grid_checked checked_grid.c OUTPUT_DIRECTORY "${games}/checked_grid/plugins")
graft_add_plugin(crowd_checked reload_crowd.c OUTPUT_DIRECTORY "${games}/checked_travel/plugins")
add_executable(bench_safety safety.c)
target_link_libraries(bench_safety PRIVATE bench_support)
add_dependencies(bench_safety graft crowd_travel crowd_checked grid_plain grid_checked hoard)

file(MAKE_DIRECTORY "${games}/data/assets")
graft_add_plugin(crowd_data reload_crowd.c OUTPUT_DIRECTORY "${games}/data/plugins")
add_executable(bench_data data.c)
target_link_libraries(bench_data PRIVATE bench_fixture)
add_dependencies(bench_data graft crowd_data)

foreach(program IN ITEMS bench_reload bench_timeline bench_safety bench_data)
  target_compile_definitions(${program} PRIVATE "GAMES=\"${games}\"")
endforeach()
