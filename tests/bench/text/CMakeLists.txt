set(game "${CMAKE_CURRENT_BINARY_DIR}/game")
graft_add_plugin(bench_text_labels labels.c OUTPUT_DIRECTORY "${game}/plugins")

add_executable(bench_text text.c)
target_link_libraries(bench_text PRIVATE bench_fixture)
target_compile_definitions(bench_text PRIVATE "GAME=\"${game}\"")
set_target_properties(bench_text PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${GRAFT_LTO})
add_dependencies(bench_text bench_text_labels graft)
