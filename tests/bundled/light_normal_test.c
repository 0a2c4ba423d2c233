// Normal maps, for quads, sprites and tiles.
//
// In each picture, a light of half of white is 100,000 away in some direction, and twice as high. A
// normal that leans 3 in 5 towards it gets 0.8 + 0.6 / 2 of what a flat one does.
#include "light_kit.h"

#include <png.h>

enum { FLAT = 128, TOWARDS = 140, ASIDE = 102, AWAY = 64 };

#define SUN                                                                                 \
    "gr_draw_light((gr_light){gr_frame() == 1 ? gr_xy(1e5f, 60) : gr_xy(100, -1e5f), 1e6f," \
    "    .brightness = 0.5f, .falloff = -1, .height = 2e5f, .no_shadows = true});"

// Writes a row of normals that lean right (R), up (U) or not at all, for each of `height` rows.
static void normals_write(const char *game, const char *name, const char *row, int height) {
    const size_t width = strlen(row);
    uint8_t *rgb = keep(g_malloc_n(width * (size_t)height, 3));
    for (size_t i = 0; i < width * (size_t)height; i++) {
        const char way = row[i % width];
        rgb[3 * i] = way == 'R' ? 204 : 128;
        rgb[3 * i + 1] = way == 'U' ? 204 : 128;
        rgb[3 * i + 2] = way == '.' ? 255 : 230;
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .format = PNG_FORMAT_RGB,
                     .width = (png_uint_32)width,
                     .height = (png_uint_32)height};
    cr_assert(png_image_write_to_file(&png, file_write(game, name, ""), 0, rgb, 0, NULL));
}

// Of each thing in a row, at x = 10, 30 and so on: where it leans. "." is flat.
static void assert_leaning(const char *game, const char *ways) {
    shoot(game, "opengl", 2);
    const picture from_right = shot(game, 1), from_above = shot(game, 2);
    for (int i = 0; ways[i]; i++) {
        const char way = ways[i];
        const int aside = way == '.' ? FLAT : ASIDE, x = 10 + 20 * i;
        assert_lit(from_right, x, 10, GREY(way == 'R' ? TOWARDS : way == 'L' ? AWAY : aside));
        assert_lit(from_above, x, 10, GREY(way == 'U' ? TOWARDS : way == 'D' ? AWAY : aside));
    }
}

Test(light_normal, normals_flip_and_turn_with_a_quad_or_a_mesh) {
    needs_shaders();
    const char *game = lit_game(
            .draw = SUN CODE({
                const gr_color leaning[] = {{204, 128, 230, 255}, {128, 204, 230, 255}};
                const gr_normal_map map = {
                    gr_texture_create((gr_image){leaning, 2, 1, .crisp = true})};
                const gr_texture plain =
                    gr_texture_create((gr_image){(gr_color[]){white, white}, 2, 1});
                const gr_region right = {0, 0, 1, 1}, up = {1};
                gr_draw_quad_normals((gr_quad){plain, {10, 10}, {10, 10}, right}, map);
                gr_draw_quad_normals((gr_quad){plain, {30, 10}, {10, 10}, up}, map);
                gr_draw_quad_normals((gr_quad){plain, {50, 10}, {-10, 10}, right}, map);
                gr_draw_quad_normals((gr_quad){plain, {70, 10}, {10, -10}, up}, map);
                gr_draw_quad_normals((gr_quad){plain, {90, 10}, {10, 10}, right, GR_PI / 2}, map);
                gr_draw_quad_normals((gr_quad){plain, {110, 10}, {-10, 10}, right, GR_PI / 2}, map);
                gr_draw_quad_normals((gr_quad){plain, {130, 10}, {10, 10}}, (gr_normal_map){0});
                const gr_vertex corners[] = {
                    {{-9, -9}, {1, 0}, white}, {{9, -9}, {1, 0}, white}, {{0, 9}, {1, 0}, white}};
                gr_draw_mesh_normals((gr_mesh){plain, corners, .vertex_count = 3, .pos = {150, 10},
                                               .angle = GR_PI / 2},
                                     map);
            }));
    assert_leaning(game, "RULDDU.R.");
}

Test(light_normal, what_is_drawn_into_a_target_gives_the_screen_no_normals) {
    needs_shaders();
    const char *game =
        lit_game(.draw = SUN CODE({
                     const gr_normal_map map = {
                         gr_texture_create((gr_image){&(gr_color){204, 128, 230, 255}, 1, 1})};
                     const gr_texture plain = gr_texture_create((gr_image){&white, 1, 1});
                     gr_draw_quad_normals((gr_quad){plain, {10, 10}, {10, 10}}, map);
                     gr_draw_target((gr_target){gr_texture_create((gr_image){NULL, 50, 50})});
                     gr_draw_quad_normals((gr_quad){plain, {30, 10}, {10, 10}}, map);
                 }));
    assert_leaning(game, "R.");
}

Test(light_normal, a_sprite_takes_the_map_beside_its_image_also_in_a_sheet) {
    needs_shaders();
    const char *game = lit_game(.draw = SUN CODE({
                                    gr_sprite all[] = {
                                        {"a.png", .frame_width = 2},
                                        {"a.png", .frame_width = 2, .frame = 1},
                                        {"a.png", .frame_width = 2, .flip_x = true, .smooth = true},
                                        {"a.json", .frame = 0, .flip_y = true},
                                        {"a.json", .frame = 1},
                                        {"a.json", .frame = 1, .flip_x = true},
                                        {"a.json", .frame = 1, .angle = GR_PI / 2},
                                        {"a.json", .frame = 2, .flip_x = true},
                                    };
                                    for (int i = 0; i < 8; i++) {
                                        all[i].pos = gr_xy(10 + 20 * i, 10);
                                        all[i].scale = 5;
                                        all[i].normal_map = true;
                                        gr_draw_sprite(all[i]);
                                    }
                                }));
    picture_write(game, "assets/a.png", "WWWW/WWWW");
    normals_write(game, "assets/a_n.png", "RRUU", 2);
    json_write(game, "assets/a.json",
               "{'frames': [{'frame': {'x': 2, 'y': 0, 'w': 2, 'h': 2}},"
               "{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'rotated': true},"
               "{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'triangles': [[0, 1, 2]],"
               "'vertices': [[0, 0], [2, 0], [1, 2]], 'verticesUV': [[0, 0], [2, 0], [1, 2]]}]}");
    assert_leaning(game, "RULDRLDL");
}

Test(light_normal, what_is_in_front_gives_the_normal_where_it_is_opaque) {
    needs_shaders();
    const char *game =
        lit_game(.draw = SUN CODE({
                     gr_draw_layer(-1);
                     gr_draw_sprite((gr_sprite){"hole.png", {20, 10}, .scale = 20, .flat = true});
                     gr_draw_sort_y(2);
                     gr_draw_sprite((gr_sprite){"a.png", {50, 10}, .scale = 10, .flat = true});
                     gr_draw_sort_y(0);
                     gr_draw_sprite((gr_sprite){"a.png", {70, 10}, .scale = 10, .flat = true});
                     gr_draw_sort_y(1);
                     gr_draw_sprite((gr_sprite){
                         "a.png", {60, 10}, {40, 10}, .flip_x = true, .normal_map = true});
                     gr_draw_layer(-2);
                     gr_draw_sprite((gr_sprite){"a.png", {50, 10}, {100, 10}, .normal_map = true});
                 }));
    picture_write(game, "assets/a.png", "W");
    picture_write(game, "assets/hole.png", "W.");
    normals_write(game, "assets/a_n.png", "R", 1);
    assert_leaning(game, ".R.LR.");
}

Test(light_normal, tiles_take_their_tilesets_map_with_all_flips_and_the_others_are_flat) {
    needs_shaders();
    const char *game = lit_game(.enter = "gr_map_create((gr_map){\"a.tmx\"});", .draw = SUN);
    picture_write(game, "assets/a.png", "WW");
    normals_write(game, "assets/a_n.png", "RU", 1);
    const char *set = "tilewidth='1' tileheight='1' tilerendersize='grid'><image source='a.png'/>";
    const unsigned x = 0x80000000u, y = 0x40000000u, swap = 0x20000000u;
    file_write(game, "assets/a.tmx",
               format("<map width='8' height='1' tilewidth='20' tileheight='20'>"
                      "<tileset firstgid='1' %s%s</tileset><tileset firstgid='3' %s</tileset>"
                      "<layer width='8' height='1'><data encoding='csv'>1,2,%u,%u,%u,%u,%u,1</data>"
                      "</layer><layer width='8' height='1'><data encoding='csv'>0,0,0,0,0,0,0,3"
                      "</data></layer></map>",
                      set, PROPERTIES(PROPERTY("normal_map", "bool", "true")), set, 1 | x, 2 | y,
                      1 | swap, 2 | swap, 2 | swap | x));
    assert_leaning(game, "RULDDLR.");
}

Test(light_normal, normals_stay_in_place_in_a_zoomed_view_at_a_lower_resolution) {
    needs_shaders();
    const char *game = lit_game(
            .enter =
                "gr_set_view(1, (gr_view){{40, 20}, {80, 40}, {{500, 500}, 4, true}, white, 1});",
            .draw = "gr_draw_ambient((gr_ambient){.resolution = 0.33f});" SUN CODE({
                gr_draw_sprite((gr_sprite){"a.png", {500, 497.5f}, .scale = 5, .normal_map = true});
            }));
    picture_write(game, "assets/a.png", "WW");
    normals_write(game, "assets/a_n.png", "RU", 1);
    assert_leaning(game, ".RU..");
}

Test(light_normal, a_missing_or_misfit_map_is_named_and_counts_as_flat) {
    needs_shaders();
    const char *game = lit_game(
            .draw = SUN CODE({
                gr_draw_sprite((gr_sprite){"a.png", {10, 10}, .scale = 10, .normal_map = true});
                gr_draw_sprite((gr_sprite){"b.png", {30, 10}, .scale = 10, .normal_map = true});
            }));
    picture_write(game, "assets/a.png", "W");
    picture_write(game, "assets/b.png", "W");
    normals_write(game, "assets/b_n.png", "RR", 1);
    child *run = play_by(game, "opengl", "step\nscreenshot 1.png\n");
    assert_logged_once(run, "assets/a_n.png");
    assert_logged_once(run, "assets/b_n.png", "2 by 1", "1 by 1");
    assert_lines(run->err, 2, "");
    assert_lit(shot(game, 1), 10, 10, GREY(FLAT));
    assert_lit(shot(game, 1), 30, 10, GREY(FLAT));
}
