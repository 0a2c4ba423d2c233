# The plugins that ship with the engine. They use nothing that a game's own could not.
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET SDL2_ttf fontconfig libutf8proc libxxhash)

graft_add_bundled_plugin(gr_text text/text.c text/cache.c text/layout.c text/font.c
                         OUTPUT_NAME text)
target_link_libraries(gr_text PRIVATE PkgConfig::TEXT)

graft_add_bundled_plugin(gr_notice notice/notice.c OUTPUT_NAME notice)
graft_add_bundled_plugin(gr_scene_list scene_list/scene_list.c OUTPUT_NAME scene_list)
