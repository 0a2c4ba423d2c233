# The benchmarks. run.sh runs them, and docs/performance.md describes them.
add_library(bench_support STATIC bench.c)
target_include_directories(bench_support PUBLIC .)
target_link_libraries(bench_support PUBLIC m)

# Each folder adds one program.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

add_executable(bench_loop loop.c)
target_link_libraries(bench_loop PRIVATE bench_support graft_core)
add_dependencies(bench_loop graft)
