// Maps in a running game: their objects, what is solid, edits, and changes to their files.
#include "tilemap_maps.h"

static const char *game_of(const char *map) { return with_map(game_with("mapped"), map); }

static void assert_guards(const char *map) {
    json_t *state = dump_at(play_quietly(game_of(map), "dump\n"), 0),
           *ann = dump_object(state, "Ann");
    assert_json(ann, "pos", "[14, 23]");
    assert_json(ann, "scale", "[8, 6]");
    assert_json(ann, "owner", dump_show(dump_get(state, "scene_fields.map")));
    assert_json(
        ann, "fields",
        format(
            "{\"hp\": 7, \"awake\": true, \"motto\": \"안녕\\nall\", \"mood\": \"ANGRY\", \"gun\": {\"heat\": 0.5, \"tint\": [1, 2, 3, 128]},"
            "\"friend\": %lld, \"post\": [40, 50], \"placed_with\": 703, \"last_point\": [0, 0]}",
            dump_integer(dump_object(state, "Guard"), "id")));
    assert_json(dump_object(state, "Guard"), "fields.last_point", "[45, 44]");
}

Test(tilemap, a_class_names_the_type_and_properties_set_its_fields) {
    assert_guards(MAP(
        "",
        "<objectgroup><object id='3' name='Ann' type='Guard' x='10' y='20' width='8' height='6'>" PROPERTIES(
            PROPERTY("hp", "int", "7")
                PROPERTY("awake", "bool", "true") "<property name='motto'>안녕\r\nall</property>" PROPERTY(
                    "mood", "string",
                    "ANGRY") "<property name='gun' type='class'>" PROPERTIES(PROPERTY("heat",
                                                                                      "float",
                                                                                      "0.5")
                                                                                 PROPERTY(
                                                                                     "tint",
                                                                                     "color",
                                                                                     "#80010203")) "</property>" PROPERTY("friend",
                                                                                                                          "object",
                                                                                                                          "9")
                    PROPERTY(
                        "post", "object",
                        "9")) "</object>"
                              "<object id='9' class='Guard' x='40' y='50'><polyline points='0,0 5,-6'/></object></objectgroup>"));
    assert_guards(CODE({
        "width" : 1,
        "height" : 1,
        "tilewidth" : 2,
        "tileheight" : 2,
        "layers" : [ {
            "type" : "objectgroup",
            "objects" : [
                {
                    "id" : 3,
                    "name" : "Ann",
                    "type" : "Guard",
                    "x" : 10,
                    "y" : 20,
                    "width" : 8,
                    "height" : 6,
                    "properties" : [
                        {"name" : "hp", "type" : "int", "value" : 7},
                        {"name" : "awake", "type" : "bool", "value" : true},
                        {"name" : "motto", "type" : "string", "value" : "안녕\nall"},
                        {"name" : "mood", "value" : "ANGRY"}, {
                            "name" : "gun",
                            "type" : "class",
                            "value" : {"heat" : 0.5, "tint" : "#80010203"}
                        },
                        {"name" : "friend", "type" : "object", "value" : 9},
                        {"name" : "post", "type" : "object", "value" : 9}
                    ]
                },
                {
                    "id" : 9,
                    "class" : "Guard",
                    "x" : 40,
                    "y" : 50,
                    "polyline" : [ {"x" : 0, "y" : 0}, {"x" : 5, "y" : -6} ]
                }
            ]
        } ]
    }));
}

Test(tilemap, an_object_takes_from_its_template_and_its_tile) {
    const char *game = game_of(MAP(
        "",
        TILES("<tile id='1' type='Guard'>" PROPERTIES(PROPERTY("hp", "int", "4") PROPERTY("other", "int", "1")) "</tile>") "<objectgroup><object id='1' name='tiled' gid='2' x='10' y='10'/><object id='2' template='g.tx'>" PROPERTIES(
            PROPERTY("hp", "int", "6")) "</object></objectgroup>"));
    file_write(game, "assets/g.tx",
               "<template><object name='made' type='Guard'>" PROPERTIES(PROPERTY(
                   "hp", "int", "5") PROPERTY("awake", "bool", "true")) "</object></template>");
    play_quietly(
        game,
        "expect tiled hp == 4\nexpect tiled pos == 11 9\nexpect made hp == 6\nexpect made awake == true\n");
}

Test(tilemap, an_unknown_class_or_field_is_named_with_its_object) {
    child *run = play_well(
        game_of(MAP(
            "", "<objectgroup><object id='4' type='Gaurd'/><object id='5' type='Guard'>" PROPERTIES(
                    PROPERTY("moto", "string", "")
                        PROPERTY("hp", "string", "x")) "</object></objectgroup>")),
        "expect count Guard == 1\n");
    assert_logged(run, "assets/a.tmx: object 4", "did you mean \"Guard\"");
    assert_logged(run, "assets/a.tmx: object 5", "did you mean \"motto\"");
    assert_logged(run, "assets/a.tmx: object 5", "\"hp\"");
}

#define GUARD(id, x, inside) \
    "<object id='" id "' name='g" id "' type='Guard' x='" x "'>" inside "</object>"
#define KNOWS_2 PROPERTIES(PROPERTY("friend", "object", "2"))

Test(tilemap, a_changed_file_shows_at_once_and_only_its_changed_objects_are_recreated) {
    const char *game = game_of(
        MAP("", TILES("") LAYER("", "2,0") "<objectgroup>" GUARD("1", "1", KNOWS_2)
                    GUARD("2", "2", "") GUARD("3", "3", "") GUARD("4", "4", "") "</objectgroup>"));
    child *live = live_start(game);
    live_send(live, "set g1 hp 50\ndelete g4\nstep 2");
    assert_rows(live_picture(live, game), 0, 0, "YY..");
    file_write(game, "assets/a.tmx", "<map");
    live_send(live, "reload\nstep\nexpect count Guard == 3");
    assert_pixel(live_picture(live, game), 600, 350, 0xff00ff);
    assert_logged_once(live, "assets/a.tmx: line 1");
    with_map(game, MAP("", TILES("") LAYER("", "0,3") "<objectgroup>" GUARD("1", "1", KNOWS_2)
                               GUARD("2", "22", "") GUARD("4", "4", "")
                                   GUARD("5", "5", "") "</objectgroup>"));
    live_send(live,
              "reload\nstep 2\nexpect g1 hp == 50\nexpect g2 pos.x == 22\nexpect g1 friend == g2");
    assert_text(dump_names(live_dump(live)), "gr.tilemap g1 g2 g5");
    assert_rows(live_picture(live, game), 0, 0, "..GG");
    assert_status(child_wait(live), 0);
}

#define CHUNK(x, y, cells) "<chunk x='" x "' y='" y "' width='2' height='1'>" cells "</chunk>"

Test(tilemap, all_chunks_of_an_infinite_map_draw_and_collide) {
    const char *game =
        game_of(MAP("infinite='1'",
                    TILES("") "<layer>" PROPERTIES(PROPERTY(
                        "solid", "bool", "true")) "<data encoding='csv'>" CHUNK("-16", "-1", "2,0")
                        CHUNK("0", "0", "0,3") "</data></layer>"));
    picture image = image_of(game);
    cr_assert(image.width == 64 && image.height == 64);
    assert_box(image, 0xffff00, 0, 30, 2, 2);
    assert_box(image, GREEN, 34, 32, 2, 2);
    assert_text(said(play_well(game, "probe -99 -99 200 200\n")),
                "[-32,-2 -30,0 0,0 0,0] [2,0 4,2 0,0 0,0]");
}

Test(tilemap, shapes_of_tiles_flip_with_them_and_objects_can_be_solid) {
    const char *game = game_of(MAP(
        "",
        TILES(
            "<tile id='0'><objectgroup><object y='1'><polygon points='0,1 2,-1 2,1'/></object></objectgroup></tile>")
            LAYER("", "2147483649,1073741825") "<objectgroup>" PROPERTIES(PROPERTY("one_way", "bool", "true")) "<object x='10' y='5'><polyline points='0,0 4,0'/></object><object x='20' width='3' height='4'>" PROPERTIES(
                PROPERTY("solid", "bool", "true")) "</object></objectgroup>"));
    assert_text(
        said(play_well(game, "probe 0 0 30 9\n")),
        "[0,0 2,2 0,2 0,0] [2,0 4,2 0,0 2,0] [20,0 23,4 0,0 0,0] [10,5 14,5 one-way 0,0 0,0]");
}

static const char *canvas_with(const char *map, const char *enter, const char *update) {
    return with_map(
        kit_game(.top = "static gr_id map;",
                 .enter =
                     format("map = gr_map_create((gr_map){\"a.tmx\", .pos = {10, 0}}); %s", enter),
                 .update = update),
        map);
}

Test(tilemap, a_game_reads_and_edits_cells_and_layers_and_a_rewind_undoes_that) {
    const char *game = canvas_with(
        MAP("", PROPERTIES(PROPERTY("gravity", "float", "9.5"))
                    TILES("<tile id='3' type='water'/>") "<group name='g'>" LAYER(
                        "name='ground'", "2,0") "</group>" LAYER("name='roof'", "3,0")),
        CODE({
            SAME(gr_map_property(map, NULL, "gravity").as.f, 9.5),
                SAME(gr_map_get_info(map).max.x, 14);
            SAME(gr_map_cell_at(map, gr_xy(12.5f, 1)).column, 1),
                SAME(gr_map_cell_center(map, (gr_cell){1, 0}).x, 13);
            SAME(gr_map_tile(map, NULL, (gr_cell){0, 0}), 3),
                SAME(gr_map_tile(map, "g/ground", (gr_cell){0, 0}), 2);
        }),
        CODE({
            SAME(gr_map_set_tile(map, "ground", (gr_cell){1, 0}, gr_map_find_tile(map, "water")),
                 1);
            SAME(gr_map_set_tile(map, "ground", (gr_cell){2, 0}, 1), 0);
            gr_map_show_layer(map, "roof", false);
        }));
    assert_rows(canvas_after(game, "step\nsave a.save"), 10, 0, "YYBB");
    assert_rows(canvas_after(game, "load a.save"), 10, 0, "YYBB");
    assert_rows(canvas_after(game, "step\nrewind 1"), 10, 0, "GG..");
}

Test(tilemap, tiles_are_animated_and_layers_have_parallax) {
    const char *game = canvas_with(
        MAP("parallaxoriginx='90' parallaxoriginy='60'",
            TILES(
                "<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' duration='50'/></animation></tile>")
                LAYER("", "1,0") LAYER("offsety='2' parallaxx='0.5'", "4,0")),
        "gr_set_camera((gr_camera){{108, 60}});", "");
    assert_rows(canvas_after(game, "step 5"), 2, 0, "YY..../YY..../....BB");
    assert_rows(canvas_after(game, "step 6"), 2, 0, "GG");
    assert_rows(canvas_after(game, "step 9"), 2, 0, "YY");
}

Test(tilemap, an_object_learns_its_shape_and_its_opacity) {
    const char *game = kit_game(.top = "GR_NO_FIELDS(Pill); GR_TYPE(Pill, .group = 1);",
                                .plugin = "gr_register(Pill);",
                                .enter = CODE({
                                    gr_map_create((gr_map){"a.tmx"});
                                    gr_map_object pill = gr_map_get_object(gr_find("Pill"));
                                    SAME(pill.shape, GR_MAP_CAPSULE), SAME(pill.opacity, 0.25);
                                }));
    play_quietly(with_map(game, MAP("", "<objectgroup opacity='0.5'><object type='Pill' "
                                        "opacity='0.5'><capsule/></object></objectgroup>")),
                 "");
}

Test(tilemap, a_point_finds_its_cell_in_every_orientation) {
    for (const char *const *grid =
             WORDS("orientation='isometric'", "orientation='staggered' staggeraxis='x'",
                   "orientation='oblique' skewx='-2' skewy='1'",
                   "orientation='hexagonal' hexsidelength='8' staggerindex='even'");
         *grid; grid++)
        play_quietly(
            canvas_with(
                format("<map width='9' height='9' tilewidth='32' tileheight='16' %s/>", *grid),
                CODE({
                    for (int i = 0; i < 25 * 4; i++) {
                        gr_cell cell = {i % 5 - 2, i / 5 % 5 - 2};
                        gr_vec2 near_a_tip = gr_rotate(gr_xy(1, 0), i / 25 * GR_PI / 2);
                        gr_cell found =
                            gr_map_cell_at(map, gr_add(gr_map_cell_center(map, cell),
                                                       gr_xy(15 * near_a_tip.x, 7 * near_a_tip.y)));
                        SAME(found.column, cell.column), SAME(found.row, cell.row);
                    }
                }),
                ""),
            "");
}
