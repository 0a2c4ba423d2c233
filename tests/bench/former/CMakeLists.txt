# One binary for both engines, so it uses only what 0.1.0 has.
set(game "${CMAKE_CURRENT_BINARY_DIR}/game")
graft_add_plugin(bench_former_scenes scenes.c OUTPUT_DIRECTORY "${game}/plugins")
target_include_directories(bench_former_scenes BEFORE PRIVATE
                           "${PROJECT_SOURCE_DIR}/tests/frozen/0.1.0/include")

add_executable(bench_former former.c)
target_link_libraries(bench_former PRIVATE bench_support)
target_compile_definitions(bench_former PRIVATE "GAME=\"${game}\"")
add_dependencies(bench_former bench_former_scenes graft)
