// Worlds: maps side by side.
#include "tilemap_maps.h"

static const char *room_of(const char *cells, const char *guard) {
    return format(
        MAP("", "<tileset firstgid='1' tilewidth='2' tileheight='2'><properties>"
                "<property name='solid' type='bool' value='true'/></properties>"
                "<image source='../t.png'/></tileset>" LAYER(
                    "", "%s") "<objectgroup><object id='1' name='%s' type='Guard'/></objectgroup>"),
        cells, guard);
}

static const char *world_with(int x) {
    return format(
        "{'type': 'world', 'onlyShowAdjacentMaps': false,"
        "'properties': [{'name': 'depth', 'type': 'int', 'value': 3}],"
        "'maps': [{'fileName': 'rooms/hall.tmx', 'x': 0, 'y': 0, 'width': 4, 'height': 2},"
        "         {'fileName': 'rooms/cave.tmx', 'x': %d, 'y': 2}]}",
        x);
}

static const char *with_rooms(const char *game) {
    with_map(game, "");
    file_write(game, "assets/rooms/hall.tmx", room_of("2,3", "ann"));
    file_write(game, "assets/rooms/cave.tmx", room_of("4,0", "bo"));
    json_write(game, "assets/a.tmx", world_with(2));
    return game;
}

Test(tilemap_world, its_maps_are_drawn_solid_and_peopled_where_it_puts_them) {
    const char *game = with_rooms(game_with("mapped"));
    assert_rows(canvas_after(game, "expect bo pos == 2 2\nexpect bo owner == cave.tmx"), 0, 0,
                "YYGG../YYGG../..BB../..BB..");
    assert_text(rows_in(game), "YYGG../YYGG../..BB../..BB..");
    assert_text(said(play_well(game, "probe 3 3 0 0\n")), "[2,2 4,4 0,0 0,0]");
    assert_rows(canvas_after(game, "set gr.tilemap[0] enabled false\nprobe 0 0 9 9"), 0, 0, "....");
}

Test(tilemap_world, an_edit_remakes_only_the_maps_that_it_moves) {
    const char *game = with_rooms(game_with("mapped"));
    child *live = live_start(game);
    live_send(live, "set ann hp 50\nset bo hp 50");
    live_step(live, 1);
    json_write(game, "assets/a.tmx", world_with(4));
    live_send(live, "reload\nstep 2\nexpect ann hp == 50\nexpect bo pos == 4 2\nexpect bo hp == 1\n"
                    "expect count Guard == 2");
    assert_status(child_wait(live), 0);
    assert_text(live->err, "");
}

Test(tilemap_world, a_game_asks_for_its_size_its_properties_and_the_map_at_a_point) {
    const char *game = with_rooms(kit_game(
            .enter = CODE({
                gr_id world = gr_map_create((gr_map){"a.tmx", .pos = {10, 0}, .no_objects = true});
                gr_map_info info = gr_map_get_info(world);
                SAME(info.min.x, 10), SAME(info.max.x, 16), SAME(info.max.y, 4),
                    SAME(info.loaded, 1);
                SAME(gr_map_property(world, NULL, "depth").as.i, 3);
                SAME(gr_same(gr_map_at(world, gr_xy(15, 3)), gr_find("cave.tmx")), 1);
                SAME(gr_is_null(gr_map_at(world, gr_xy(11, 3))), 1);
                SAME(gr_map_tile(gr_map_at(world, gr_xy(10, 0)), NULL, (gr_cell){1, 0}), 3);
            })));
    play_quietly(game, "");
}

static child *picture_of(const char *game, const char *world) {
    json_write(game, "assets/rooms/w.world", world);
    return game_play(game, "map-image assets/rooms/w.world out.png\n");
}

Test(tilemap_world, a_pattern_places_the_files_whose_names_match_it) {
    const char *game = with_rooms(game_with("walker"));
    file_write(game, "assets/rooms/방 -1_00.tmx", room_of("2,2", ""));
    file_write(game, "assets/rooms/방 0_01.tmx", room_of("3,3", ""));
    file_write(game, "assets/rooms/방 5_5.tmx~", room_of("3,3", ""));
    assert_silent(picture_of(
        game, "{'patterns': [{'regexp': '방 (-?\\\\d+)_0*(\\\\d+)\\\\.tmx', 'multiplierX': 4,"
              "'multiplierY': 2, 'offsetX': 4}], 'maps': [{'fileName': 'cave.tmx', 'x': 4}]}"));
    assert_text(picture_rows(picture_read(path_in(game, "out.png")), 0, 0, 8, 4),
                "YYYYBB../YYYYBB../....GGGG/....GGGG");
}

Test(tilemap_world, what_is_wrong_with_one_is_named) {
    const char *game = with_rooms(game_with("walker"));
    assert_logged(picture_of(game, "{'patterns': [{'regexp': '(a'}]}"), "w.world", "\"(a\"",
                  "parenthesis");
    assert_logged(picture_of(game, "{'patterns': [{'regexp': '(a)'}]}"), "w.world", "two groups");
    assert_logged(picture_of(game, "{'patterns': [{'regexp': '(1)(2)'}]}"), "w.world", "no file");
    assert_logged(picture_of(game, "{'maps': [{'x': 1}]}"), "w.world", "fileName");
    assert_logged(picture_of(game, "{'maps': [{'fileName': 'gone.tmx'}]}"), "rooms/gone.tmx");
    game = game_with("mapped");
    json_write(game, "assets/a.tmx", "{'type': 'world', 'maps': [{'fileName': 'a.tmx'}]}");
    assert_logged(play_well(game, "step 2\nexpect count gr.tilemap == 2\n"), "part of a world");
}
