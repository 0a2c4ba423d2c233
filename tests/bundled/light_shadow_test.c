// The shadows of gr.light, with shaders and without.
#include "light_kit.h"

#include <math.h>

enum { CELL = 10, COLUMNS = 20, ROWS = 12 };

// "#" is solid, "/" a slope that rises to the right, "-" one way, and "~" solid with no shadow.
// The cells are in `copies` layers, all hidden.
static const char *with_walls(const char *game, const char *cells, int copies) {
    const char *kinds = ".#/-~", *numbers = "", *layers = "";
    for (int i = 0; i < COLUMNS * ROWS; i++)
        numbers = format("%s%s%d", numbers, i ? "," : "",
                         i < (int)strlen(cells) ? (int)(strchr(kinds, cells[i]) - kinds) : 0);
    while (copies--)
        layers = format("%s<layer width='20' height='12' visible='0'><data encoding='csv'>%s</data>"
                        "</layer>",
                        layers, numbers);
    const char *solid = PROPERTY("solid", "bool", "true");
    return with_map(
        game, format("<map width='20' height='12' tilewidth='10' tileheight='10'>"
                     "<tileset firstgid='1' tilewidth='10' tileheight='10'><image source='t.png'/>"
                     "<tile id='0'><properties>%s</properties></tile>"
                     "<tile id='1'><objectgroup><object x='0' y='0'>"
                     "<polygon points='0,10 10,0 10,10'/></object></objectgroup></tile>"
                     "<tile id='2'><properties>%s</properties></tile>"
                     "<tile id='3'><properties>%s%s</properties></tile></tileset>%s</map>",
                     solid, PROPERTY("one_way", "bool", "true"), solid,
                     PROPERTY("shadow", "bool", "false"), layers));
}

#define MAKE_MAP "gr_map_create((gr_map){\"a.tmx\"});"

Test(light_shadow, a_crate_is_lit_on_its_face_and_dark_behind) {
    const char *game = lit_game(.enter = "box(120, 60, 40, 20, 1); box(20, 60, 10, 10, 2);"
                                         "gr_enable(box(50, 20, 10, 10, 1), false);",
                                .draw = "FLOOD({50, 60}, .softness = -1);");
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        picture image = shot_by(game, *painter);
        assert_lit(image, 111, 60, WHITE);
        assert_lit(image, 118, 60, GREY(112)); // 18.5 of 24 deep
        assert_pixel(image, 125, 60, BLACK);
        assert_pixel(image, 141, 60, BLACK);
        assert_pixel(image, 199, 30, BLACK); // its corner is 10 in 50 off the light's line
        assert_lit(image, 199, 29, WHITE);
        assert_lit(image, 5, 60, WHITE);
        assert_lit(image, 50, 5, WHITE);
    }
}

// The wall ends half way between the light and x = 150.5, so the penumbra is as wide as the source.
Test(light_shadow, a_penumbra_is_as_wide_as_the_source_makes_it) {
    const char *game = lit_game(.draw = CODE({
                                    gr_draw_caster((gr_vec2[]){{100.5f, 60.5f}, {100.5f, 200}}, 2);
                                    FLOOD({50.5f, 60.5f}, .softness = 8);
                                }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        picture image = shot_by(game, *painter);
        assert_lit(image, 150, 52, WHITE);
        assert_lit(image, 150, 56, GREY(215)); // three quarters across: 0.5625 * 1.5
        assert_lit(image, 150, 60, GREY(128));
        assert_lit(image, 150, 64, GREY(40));
        assert_pixel(image, 150, 69, BLACK);
        assert_lit(image, 102, 59, WHITE);
        assert_pixel(image, 102, 61, BLACK);
    }
}

Test(light_shadow, nothing_shadows_a_light_that_it_holds) {
    const char *game =
        lit_game(.top = "static gr_id first;", .enter = "first = box(100, 60, 10, 10, 1);",
                 .update = CODE({
                     if (gr_frame() == 2) gr_rename(first, "lamp");
                     if (gr_frame() == 3) {
                         gr_id lamp = box(100, 60, 0, 0, 2);
                         gr_rename(first, "crate");
                         gr_rename(lamp, "lamp");
                         gr_set_owner(lamp, first);
                     }
                     if (gr_frame() == 4) gr_delete(gr_find("lamp"));
                 }),
                 .draw = CODE({
                     if (gr_frame() == 1) FLOOD({80, 60});
                     if (gr_frame() == 4) FLOOD({80, 60}, .holder = first);
                     if (gr_frame() == 5) FLOOD({102, 62});
                     if (gr_frame() == 6) FLOOD({80, 60}, .no_shadows = true);
                 }));
    shoot(game, BEST_PAINTER, 6);
    assert_pixel(shot(game, 1), 150, 60, BLACK);
    for (int frame = 2; frame <= 6; frame++) assert_lit(shot(game, frame), 150, 60, WHITE);
}

Test(light_shadow, lights_and_casters_off_the_screen_count) {
    const char *game =
        lit_game(.enter = "box(-100, 60, 10, 10, 1);",
                 .draw = CODE({
                     gr_draw_light((gr_light){{-200, 60}, 5000, .falloff = -1, .softness = -1});
                 }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        picture image = shot_by(game, *painter);
        assert_pixel(image, 0, 50, BLACK); // 5 in 95 is 10.55 in 200.5
        assert_lit(image, 0, 48, WHITE);
    }
}

Test(light_shadow, a_polygon_may_be_concave_and_run_either_way_round) {
    const char *game = lit_game(.draw = CODE({
                                    gr_vec2 cup[] = {{80, 40}, {120, 40}, {120, 80}, {80, 80},
                                                     {80, 70}, {110, 70}, {110, 50}, {80, 50}},
                                            turned[8];
                                    for (int i = 0; i < 8; i++) turned[i] = cup[7 - i];
                                    gr_draw_caster(gr_frame() == 1 ? cup : turned, 8);
                                    FLOOD({95, 60});
                                }));
    shoot(game, BEST_PAINTER, 2);
    assert_lit(shot(game, 1), 20, 60, WHITE);
    assert_lit(shot(game, 1), 115, 60, WHITE);
    assert_pixel(shot(game, 1), 121, 60, BLACK);
    assert_pixel(shot(game, 1), 95, 39, BLACK);
    cr_assert_eq(pixels_unlike(shot(game, 1), shot(game, 2), 1), 0);
}

// The room's tiles meet only at their corners in places.
Test(light_shadow, no_light_leaves_a_closed_room_wherever_it_is) {
    const char *game =
        lit_game(.enter = MAKE_MAP,
                 .draw = CODE({
                     const gr_vec2 places[] = {
                         {80, 50},        {70, 30},      {50, 50},  {60, 40},       {50.01f, 55},
                         {109.9f, 59.9f}, {80, 69.999f}, {100, 40}, {75.5f, 45.5f}, {109, 41}};
                     FLOOD(places[gr_frame() - 1], .softness = gr_frame() % 3 ? 30 : -1);
                 }));
    const char *cells = "...................."
                        "...................."
                        "......####.........."
                        ".....#....#........."
                        "....#......#........"
                        "....#......#........"
                        ".....#....#........."
                        "......####..........";
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        shoot(with_walls(game, cells, 1 + (**painter == 's')), *painter, 10);
        for (int frame = 1; frame <= 10; frame++) {
            const picture image = shot(game, frame);
            assert_lit(image, 80, 50, WHITE);
            for (int y = 0; y < image.height; y++) {
                for (int x = 0; x < image.width; x++) {
                    const char *row = cells + (ptrdiff_t)MIN(y / CELL, 7) * COLUMNS;
                    const bool is_inside =
                        y < 8 * CELL && memchr(row, '#', (size_t)x / CELL + 1) &&
                        memchr(row + x / CELL, '#', (size_t)(COLUMNS - x / CELL));
                    if (!is_inside && picture_at(image, x, y))
                        cr_assert_fail("%s, frame %d: (%d, %d) is lit", *painter, frame, x, y);
                }
            }
        }
    }
}

Test(light_shadow, a_wall_is_lit_along_its_face_with_no_seams) {
    const char *game = lit_game(.enter = MAKE_MAP, .draw = "FLOOD({100, 43});");
    const char *wall = "####################";
    with_walls(game, format("%s%s%s%s", wall, wall, wall, wall), 2);
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        const picture image = shot_by(game, *painter);
        for (int x = 0; x < image.width; x++) {
            assert_lit(image, x, 30, WHITE);
            assert_lit(image, x, 40, WHITE);
        }
        assert_pixel(image, 100, 15, BLACK);
    }
}

Test(light_shadow, a_light_in_a_wall_shines_out_of_it_and_the_next_wall_stops_it) {
    const char *game = lit_game(.enter = MAKE_MAP, .draw = "FLOOD({20, 5});");
    with_walls(game, "###.....#...........", 1);
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        const picture image = shot_by(game, *painter);
        assert_lit(image, 60, 5, WHITE);
        assert_lit(image, 20, 60, WHITE);
        assert_pixel(image, 91, 5, BLACK);
    }
}

Test(light_shadow, the_map_and_the_game_say_which_tiles_cast_shadows) {
    const char *game =
        lit_game(.top = "static gr_id map;", .enter = "map =" MAKE_MAP,
                 .update = "if (gr_frame() == 3) gr_map_set_tile(map, \"\", (gr_cell){2, 1}, 0);",
                 .draw = CODE({
                     gr_draw_ambient((gr_ambient){.ignores_maps = gr_frame() == 2});
                     for (int i = 0; i < 4; i++)
                         gr_draw_light((gr_light){{25.5f + 40 * i, -100},
                                                  400,
                                                  .falloff = -1,
                                                  .angle = GR_PI / 2,
                                                  .spread = 0.2f,
                                                  .softness = -1});
                 }));
    with_walls(game, "......................#.../...-...~", 1);
    shoot(game, BEST_PAINTER, 3);
    const picture image = shot(game, 1);
    assert_pixel(image, 25, 40, BLACK);
    assert_pixel(image, 65, 16, WHITE);
    assert_pixel(image, 65, 40, BLACK);
    assert_lit(image, 105, 40, WHITE);
    assert_lit(image, 145, 40, WHITE);
    assert_lit(shot(game, 2), 65, 40, WHITE);
    assert_lit(shot(game, 3), 25, 40, WHITE);
    assert_pixel(shot(game, 3), 65, 40, BLACK);
}

Test(light_shadow, objects_and_lines_of_a_map_cast_shadows_unless_they_or_their_layers_say_not) {
#define SOLID PROPERTY("solid", "bool", "true")
#define CLEAR PROPERTY("shadow", "bool", "false")
    const char *game = lit_game(.enter = MAKE_MAP, .draw = "FLOOD({100, 60});");
    with_map(
        game,
        format(
            MAP("", "%s<objectgroup>%s%s</objectgroup><group>%s</group>%s"), TILES(""),
            PROPERTIES(SOLID),
            "<object x='120' y='50' width='10' height='20'><ellipse/></object>"
            "<object x='90' y='80'><polyline points='0,0 20,0'/></object>"
            "<object x='70' y='50' width='10' height='20'>" PROPERTIES(CLEAR) "</object>",
            PROPERTIES(
                SOLID
                    CLEAR) "<objectgroup><object x='90' y='30' width='20' height='5'/></objectgroup>",
            "<layer width='2' height='1' offsetx='110' offsety='70'>" PROPERTIES(
                SOLID CLEAR) "<data encoding='csv'>1,1</data></layer>"));
    const picture image = shot_by(game, BEST_PAINTER);
    assert_pixel(image, 150, 60, BLACK);
    assert_pixel(image, 100, 81, BLACK);
    assert_lit(image, 50, 60, WHITE);
    assert_lit(image, 100, 10, WHITE);
    assert_lit(image, 115, 74, WHITE);
}

// How many of some rays from across the source get to a pixel, by small steps through the cells.
// A ray that only just passes or meets a wall counts as half.
static double rays_through(const char *cells, double lx, double ly, double source, int x, int y) {
    const double px = x + 0.5, py = y + 0.5, reach = hypot(px - lx, py - ly);
    double arrived = 0;
    for (int ray = -4; ray <= 4; ray++) {
        const double sx = lx + (py - ly) / reach * source * ray / 4,
                     sy = ly - (px - lx) / reach * source * ray / 4;
        double passes = 1;
        for (int step = 0; step <= (int)reach && passes > 0; step++) {
            const double cx = sx + (px - sx) * step / reach, cy = sy + (py - sy) * step / reach;
            int walls = 0;
            for (int corner = 0; corner < 4; corner++) {
                const int column = (int)floor((cx + (corner & 1 ? 0.6 : -0.6)) / CELL),
                          row = (int)floor((cy + (corner & 2 ? 0.6 : -0.6)) / CELL);
                walls += column >= 0 && column < COLUMNS && row >= 0 && row < ROWS &&
                         cells[row * COLUMNS + column] == '#';
            }
            passes = walls == 4 ? 0 : walls ? 0.5 : passes;
        }
        arrived += passes;
    }
    return arrived / 9;
}

Test(light_shadow, in_random_maps_both_painters_agree_with_rays) {
    enum { LIGHTS = 6 };
    GRand *random = g_rand_new_with_seed(16);
    char cells[COLUMNS * ROWS + 1] = "";
    for (int i = 0; i < COLUMNS * ROWS; i++) cells[i] = g_rand_int_range(random, 0, 8) ? '.' : '#';
    double places[LIGHTS][2];
    const char *listed = "";
    for (int i = 0; i < LIGHTS; i++) {
        const int cell = g_rand_int_range(random, 0, COLUMNS * ROWS), row = cell / COLUMNS;
        cells[cell] = '.';
        places[i][0] = cell % COLUMNS * CELL + g_rand_double_range(random, 3.5, 6.5);
        places[i][1] = row * CELL + g_rand_double_range(random, 3.5, 6.5);
        listed = format("%s{%f, %f},", listed, places[i][0], places[i][1]);
    }
    g_rand_free(random);
    const char *game =
        lit_game(.top = format("const gr_vec2 places[] = {%s};", listed), .enter = MAKE_MAP,
                 .draw = CODE({
                     gr_draw_light(
                         (gr_light){places[gr_frame() - 1], 230, .falloff = -1, .softness = 3});
                 }));
    picture shaded[LIGHTS];
    shoot(with_walls(game, cells, 1), BEST_PAINTER, LIGHTS);
    for (int i = 0; i < LIGHTS; i++) shaded[i] = shot(game, i + 1);
    shoot(game, "software", LIGHTS);
    int checked[2] = {0, 0};
    for (int i = 0; i < LIGHTS; i++) {
        cr_assert_eq(pixels_unlike(shaded[i], shot(game, i + 1), 3), 0);
        for (int at = 0; at < 200 * 120; at += 7) {
            const int x = at % 200, y = at / 200;
            const double rays = rays_through(cells, places[i][0], places[i][1], 3, x, y);
            if (cells[y / CELL * COLUMNS + x / CELL] == '#' || (rays > 0 && rays < 1)) continue;
            if (!is_near(picture_at(shaded[i], x, y), rays > 0 ? WHITE : BLACK, 4))
                cr_assert_fail("light %d: (%d, %d) is %06x", i, x, y, picture_at(shaded[i], x, y));
            checked[rays > 0]++;
        }
    }
    cr_assert(checked[0] > 2000 && checked[1] > 2000);
}

Test(light_shadow, a_collider_casts_the_shadow_of_its_true_shape) {
    const char *game =
        lit_game(.enter = "box(100, 60, 40, 40, 1);", .draw = "FLOOD({60, 60}, .softness = -1);");
    play_by(
        game, "software",
        "screenshot 1.png\nset Box shape circle\nscreenshot 2.png\nset Box shape box\n"
        "set Box collider.size 40 4\nscreenshot 3.png\nset Box angle 1.5708\nscreenshot 4.png\n");
    assert_pixel(shot(game, 1), 140, 5, BLACK);
    assert_lit(shot(game, 2), 140, 11, WHITE); // The tangent passes at y = 13.8.
    assert_pixel(shot(game, 2), 140, 16, BLACK);
    assert_lit(shot(game, 3), 140, 30, WHITE);
    assert_pixel(shot(game, 4), 140, 30, BLACK);
}

Test(light_shadow, the_lit_face_of_a_circle_has_no_teeth) {
    const char *game =
        lit_game(.enter = "gr_set_shape(box(130, 60, 110, 110, 1), (gr_shape){GR_SHAPE_CIRCLE});",
                 .draw = "FLOOD({-150, 60}, .softness = -1);");
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        picture image = shot_by(game, *painter);
        for (int x = 94; x < 110; x++)
            for (int y = 60; y < 95; y++)
                cr_assert((picture_at(image, x, y + 1) & 255) + 8 >=
                              (picture_at(image, x, y) & 255),
                          "%s: (%d, %d)", *painter, x, y);
    }
}
