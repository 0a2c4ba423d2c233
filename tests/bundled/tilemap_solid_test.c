// What is solid lies where it is drawn.
#include "tilemap_maps.h"

#define SOLID PROPERTIES(PROPERTY("solid", "bool", "true"))

static const char *solids_in(const char *game) {
    return said(play_well(game, "probe -99 -99 200 200\n"));
}

static const char *solids_of(const char *map) {
    return solids_in(with_map(game_with("mapped"), map));
}

#define pick(random, ...) \
    ((const int[]){       \
        __VA_ARGS__})[g_rand_int_range(random, 0, sizeof((int[]){__VA_ARGS__}) / sizeof(int))]

// Its first tile is white all over, and solid. Its second is white where its shape is.
static const char *random_tileset(GRand *random, int first) {
    const char *const *anchors = WORDS("unspecified", "topleft", "top", "topright", "left",
                                       "center", "right", "bottomleft", "bottom", "bottomright");
    const char *anchor = anchors[g_rand_int_range(random, 0, 10)];
    bool fills = g_rand_boolean(random), fits = g_rand_boolean(random);
    int x = pick(random, 0, -1, 2), y = pick(random, 0, 1);
    return format("<tileset firstgid='%d' tilewidth='4' tileheight='2' objectalignment='%s' "
                  "tilerendersize='%s' fillmode='%s'><tileoffset x='%d' y='%d'/>"
                  "<image source='w.png'/><tile id='0'>" SOLID "</tile><tile id='1'><objectgroup>"
                  "<object x='1' width='3' height='1'/></objectgroup></tile></tileset>",
                  first, anchor, fills ? "grid" : "tile", fits ? "preserve-aspect-fit" : "stretch",
                  x, y);
}

// A tile in each of 15 squares of 40, in a cell or as an object.
static const char *random_map(GRand *random) {
    const char *sets = "", *layers = "";
    for (int i = 0; i < 15; i++) {
        uint32_t gid = (uint32_t)g_rand_int_range(random, 0, 8) << 29;
        gid |= (uint32_t)(2 * i + pick(random, 1, 2, 2));
        int x = i % 5 * 40 + 20, y = i / 5 * 40 + 20, width = pick(random, 4, 8, 12);
        int height = pick(random, 2, 4, 8), turn = pick(random, 0, 0, 90, 180, -90);
        sets = format("%s%s", sets, random_tileset(random, 2 * i + 1));
        layers = i % 3 ? format("%s<objectgroup><object gid='%u' x='%d' y='%d' width='%d' "
                                "height='%d' rotation='%d'/></objectgroup>",
                                layers, gid, x, y, width, height, turn)
                       : format("%s<layer width='1' height='1' offsetx='%d' offsety='%d'>"
                                "<data encoding='csv'>%u</data></layer>",
                                layers, x, y, gid);
    }
    return format("<map width='1' height='1' tilewidth='8' tileheight='8'>%s<group name='all'>%s"
                  "</group></map>",
                  sets, layers);
}

Test(tilemap_solid, a_tile_is_solid_where_it_is_drawn_however_it_is_placed) {
    // From frame 1 on, it shows what a search finds at each pixel in place of the map.
    const char *game =
        kit_game(.top = "static gr_id map;", .enter = CODE(map = gr_map_create((gr_map){"a.tmx"});),
                 .update = CODE(gr_map_show_layer(map, "all", false);),
                 .draw = CODE({
                     for (int i = 0; gr_frame() && i < 200 * 120; i++) {
                         gr_vec2 at = {i % 200 + 0.5f, i / 200 + 0.5f};
                         if (gr_map_solids(at, at, &(gr_map_solid){0}, 1))
                             gr_draw_rect(at, gr_xy(1, 1), white);
                     }
                 }));
    picture_write(game, "assets/w.png", "WWWW.WWW/WWWW....");
    GRand *random = g_rand_new_with_seed(15);
    for (int i = 0; i < 8; i++) {
        const char *map = random_map(random);
        picture solid = canvas_after(with_map(game, map), "screenshot drawn.png\nstep");
        cr_assert(picture_count(solid, WHITE) >= 15 * 3);
        cr_assert_eq(pixels_unlike(solid, picture_read(path_in(game, "drawn.png")), 0), 0, "%s",
                     map);
    }
    g_rand_free(random);
}

Test(tilemap_solid, a_tile_object_can_overrule_its_tile_and_a_solid_layer_fills_its_cells) {
    assert_text(
        solids_of(MAP("",
                      "<tileset firstgid='1' tilewidth='4' tileheight='2'><image source='t.png'/>"
                      "<tile id='0'>" SOLID "</tile></tileset>"
                      "<layer width='2' height='1'>" SOLID "<data encoding='csv'>0,2</data></layer>"
                      "<objectgroup><object gid='1' x='10' y='2'><properties>"
                      "<property name='solid' type='bool' value='false'/></properties></object>"
                      "<object gid='1' x='20' y='2'><properties>"
                      "<property name='one_way' type='bool' value='true'/></properties></object>"
                      "</objectgroup><objectgroup><properties>"
                      "<property name='solid' type='bool' value='false'/></properties>"
                      "<object gid='1' x='30' y='2'/></objectgroup>")),
        "[2,0 4,2 0,0 0,0] [20,0 24,2 one-way 0,0 0,0]");
}

Test(tilemap_solid, a_solid_class_without_a_type_is_scenery_and_one_with_a_type_is_the_games) {
    const char *game = with_map(
        game_with("mapped"),
        MAP("",
            TILES(
                "<tile id='1' type='Wall'/><tile id='2' type='Guard'>" SOLID
                "</tile>") "<objectgroup><object id='1' gid='2' y='2'/><object id='2' gid='3' x='2' y='2'/>"
                           "<object id='3' type='Wall' x='9' width='1' height='1'/></objectgroup>"));
    json_write(game, "assets/g.tiled-project",
               "{'propertyTypes': [{'type': 'class', 'name': 'Wall', 'useAs': ['tile', 'object'],"
               "'members': [{'name': 'solid', 'type': 'bool', 'value': true}]}]}");
    assert_text(solids_in(game), "[9,0 10,1 0,0 0,0] [0,0 2,2 0,0 0,0]");
    assert_rows(canvas_after(game, "expect count Guard == 1"), 0, 0, "YY..");
}

Test(tilemap_solid, an_ellipse_and_a_capsule_are_round) {
    const char *game =
        kit_game(.enter = CODE({
                     gr_map_create((gr_map){"a.tmx"});
                     gr_map_solid pieces[32];
                     double area[2] = {0};
                     for (int i = gr_map_solids(gr_xy(0, 0), gr_xy(200, 20), pieces, 32); i--;) {
                         gr_map_solid p = pieces[i];
                         area[p.min.x >= 100] +=
                             (p.max.x - p.min.x) *
                             (p.max.y - p.min.y -
                              (p.drop_left + p.drop_right + p.rise_left + p.rise_right) / 2);
                     }
                     double sixteen_sides = 8 * sin(GR_PI / 8); // on a circle of radius 1
                     SAME(area[0], 20 * 10 * sixteen_sides),
                         SAME(area[1], 20 * 20 + 10 * 10 * sixteen_sides);
                 }));
    play_quietly(with_map(game, MAP("", "<objectgroup>" SOLID
                                        "<object width='40' height='20'><ellipse/></object>"
                                        "<object x='100' width='40' height='20'><capsule/></object>"
                                        "</objectgroup>")),
                 "");
}

Test(tilemap_solid, a_search_follows_a_scripts_edits_a_rewind_and_a_deletion) {
    const char *game = with_map(game_with("mapped"), MAP("", TILES(SOLID) LAYER("", "1,0")));
    const char *script = "step 2\n";
    for (const char *const *edit = WORDS("step", "set gr.tilemap enabled false\nstep", "rewind 2",
                                         "delete gr.tilemap\nstep 2");
         *edit; edit++)
        script = format("%s%s\nprobe 0 0 1 1\n", script, *edit);
    assert_text(said(play_well(game, script)), "[0,0 2,2 0,0 0,0] [0,0 2,2 0,0 0,0]");
}

Test(tilemap_solid, any_number_of_maps_are_solid_from_the_moment_that_they_are_enabled) {
    const char *game = kit_game(.enter = CODE({
                                    static gr_map_solid found[400];
                                    gr_id maps[300];
                                    for (int i = 0; i < 300; i++)
                                        maps[i] = gr_map_create((gr_map){"a.tmx"});
                                    SAME(gr_map_solids(gr_xy(0, 0), gr_xy(1, 1), found, 400), 300);
                                    for (int i = 0; i < 300; i++) gr_enable(maps[i], false);
                                    SAME(gr_map_solids(gr_xy(0, 0), gr_xy(1, 1), found, 400), 0);
                                    gr_enable(maps[299], true);
                                    SAME(gr_map_solids(gr_xy(0, 0), gr_xy(1, 1), found, 400), 1);
                                    SAME(gr_same(found[0].map, maps[299]), 1);
                                }));
    play_quietly(with_map(game, MAP("", TILES(SOLID) LAYER("", "1,0"))), "");
}
