// The service gr.shader: its calls, and the files that it reads.
#include "cli/project.h"
#include "shader_kit.h"
#include "support/window.h"

#define SHADE(rgb) "vec4 shade(vec4 color, vec2 uv) { return vec4(" rgb ", 1.0); }"
#define BROKEN \
    "// The mistake is in line 3.\nvec4 shade(vec4 color, vec2 uv) {\n    return colour;\n}\n"

static const char *game_of_one_cell(const char *file) {
    return shader_game(.draw = format("gr_draw_shader(\"%s\", Canvas, NULL); cell(0);", file));
}

Test(shader, the_pen_keeps_a_shader_until_it_is_given_none) {
    const char *game = shader_game(.draw = CODE({
                                       cell(0);
                                       gr_draw_shader("a.glsl", Canvas, NULL);
                                       cell(1), cell(2);
                                       gr_draw_no_shader();
                                       cell(3);
                                       gr_draw_shader("a.glsl", Canvas, NULL);
                                       gr_draw_shader(NULL, Canvas, NULL), cell(4);
                                       gr_draw_flash(NULL), cell(5);
                                   }));
    shader_write(game, "a.glsl", "", "color.r, 0.0, 0.0");
    child *run = play_well(game, "screenshot a.png");
    picture image = picture_read(path_in(game, "a.png"));
    assert_box(image, RED, 10, 0, 20, 10);
    cr_assert(picture_count(image, WHITE) == 400);
    assert_logged_once(run, "gr_draw_shader is given a null file");
    assert_logged_once(run, "gr_draw_shader is given a null gr_flash");
}

Test(shader, a_filter_repaints_what_is_below_its_layer_and_passes_go_through_textures) {
    const char *game = shader_game(
            .top = FIELDS(Bend, F(vec2, shift, {0, 0})) "static gr_texture between;",
            .enter = CODE(between = gr_texture_create((gr_image){.width = 200, .height = 120});),
            .draw = CODE({
                const gr_texture none = {0};
                box(50, 20, 10, 10, red), box(50, 80, 10, 10, green);
                gr_draw_layer(1);
                box(100, 20, 10, 10, blue);
                clip(0, 0, 200, 60);
                gr_draw_filter("bend.glsl", Bend, &(Bend){{20, 5}});
                gr_draw_layer(2);
                clip(0, 60, 200, 60);
                gr_draw_filter_between("bend.glsl", Bend, (&(Bend){{-7, 0}}), none, between);
                gr_draw_filter_between("bend.glsl", Bend, (&(Bend){{0, -3}}), between, none);
            }));
    shader_write(game, "bend.glsl", "uniform vec2 shift;",
                 "gr_sample(uv + shift / gr_screen_size).rgb");
    picture image = canvas_after(game, "");
    assert_box(image, RED, 30, 15, 10, 10);
    assert_box(image, BLUE, 100, 20, 10, 10);
    assert_box(image, GREEN, 57, 83, 10, 10);
}

Test(shader, a_changed_file_shows_and_a_broken_one_leaves_the_last_good_build) {
    const char *game = game_of_one_cell("fx/a.glsl"), *name = "assets/fx/a.glsl";
    child *live = live_start(game);
    assert_cell(live_picture(live, game), 0, WHITE);
    assert_logged_once(live, "assets/fx/a.glsl: No such file");
    file_write(game, name, BROKEN);
    live_reload(live);
    picture broken = live_picture(live, game);
    assert_box(broken, WHITE, 0, 0, 10, 10);
    cr_assert(picture_count(broken, BLACK) == 200 * 120 - 100, "a headless run shows no notice");
    assert_logged_once(live, "assets/fx/a.glsl:3:", "colour");
    live_reload(live);
    assert_logged_once(live, "assets/fx/a.glsl:3:", "colour");

    file_write(game, name, SHADE("0.0, 1.0, 0.0"));
    live_reload(live);
    assert_cell(live_picture(live, game), 0, GREEN);
    file_write(game, name, BROKEN);
    live_reload(live);
    assert_cell(live_picture(live, game), 0, GREEN);
    assert_lines(live->err, 2, "assets/fx/a.glsl:3:", "colour");
    remove(path_in(game, name));
    live_reload(live);
    assert_cell(live_picture(live, game), 0, GREEN);
    file_write(game, name, SHADE("0.0, 0.0, 1.0"));
    live_reload(live);
    assert_cell(live_picture(live, game), 0, BLUE);
    ended_well(child_wait(live));
}

Test(shader, a_file_is_read_as_editors_save_it_and_what_is_wrong_is_named) {
    const char *game =
        shader_game(.draw = CODE({
                        const char *files[] = {"물결 1.glsl", "mac.glsl",     "Upper.GLSL",
                                               "line.glsl",   "version.glsl", "main.glsl",
                                               "empty.glsl",  "wide.glsl",    "folder.glsl"};
                        for (int i = 0; i < 9; i++) gr_draw_shader(files[i], Canvas, NULL), cell(i);
                    }));
    file_write(game, "assets/물결 1.glsl",
               "\xef\xbb\xbf// 물결의 색\r\n/* “초록” */\r\n#define ONE \\\r\n1.0\r\n" SHADE(
                   "0.0, ONE, 0.0") " // 끝");
    file_write(game, "assets/mac.glsl", "// old line ends\r" SHADE("0.0, 1.0, 0.0") "\r");
    file_write(game, "assets/upper.glsl", SHADE("0.0, 1.0, 0.0"));
    file_write(game, "assets/line.glsl",
               "\xef\xbb\xbf// 하나\r\n\r\n/* 셋\r\n*/\r\n" SHADE("nothing"));
    file_write(game, "assets/version.glsl", "#version 330 core\n" SHADE("0.0, 1.0, 0.0"));
    file_write(game, "assets/main.glsl", "out vec4 c;\nvoid main() { c = vec4(1.0); }\n");
    file_write(game, "assets/empty.glsl", "");
    file_write_bytes(game, "assets/wide.glsl", "\xff\xfev\0e\0c\0", 8);
    file_write(game, "assets/folder.glsl/a", "");
    child *run = play_well(game, "screenshot a.png\nscreenshot a.png");
    picture image = picture_read(path_in(game, "a.png"));
    assert_box(image, GREEN, 0, 0, 30, 10);
    assert_box(image, WHITE, 30, 0, 60, 10);
    assert_logged_once(run, "assets/upper.glsl is asked for as \"Upper.GLSL\"");
    assert_logged_once(run, "assets/line.glsl:5:", "nothing");
    assert_logged_once(run, "assets/version.glsl:1:", "#version");
    assert_logged_once(run, "assets/main.glsl", "vec4 shade(vec4 color, vec2 uv)");
    assert_logged_once(run, "assets/empty.glsl: it is empty");
    assert_logged_once(run, "assets/wide.glsl: it is not text in UTF-8");
    assert_logged_once(run, "assets/folder.glsl: it is not an ordinary file");
}

Test(shader, a_window_shows_the_error_until_the_file_is_mended) {
    const char *game = shader_game(.draw = CODE({
                                       gr_draw_shader("a.glsl", Canvas, NULL);
                                       box(0, 0, 200, 120, green);
                                   }));
    file_write(game, "assets/a.glsl", BROKEN);
    window w = window_start(screen_start(640, 480), game, "canvas", WORDS("--script", "-"));
    picture broken = live_picture(w.run, game);
    assert_pixel(broken, 1, 1, 0xe5484d);
    assert_pixel(broken, 100, 119, GREEN);
    file_write(game, "assets/a.glsl", SHADE("color.grb"));
    live_reload(w.run);
    assert_box(live_picture(w.run, game), RED, 0, 0, 200, 120);
    ended_well(child_wait(w.run));
}

Test(shader, without_opengl_things_are_drawn_plainly_and_that_is_said_once) {
    const char *game = shader_game(.draw = CODE({
                                       gr_draw_shader("a.glsl", Canvas, NULL), cell(0);
                                       gr_draw_outline(&gr_defaults(gr_outline)), cell(1);
                                       gr_draw_layer(1);
                                       gr_draw_blur(&gr_defaults(gr_blur));
                                       gr_draw_bloom(&gr_defaults(gr_bloom));
                                       gr_draw_crt(&gr_defaults(gr_crt));
                                   }));
    file_write(game, "assets/a.glsl", SHADE("0.0, 1.0, 0.0"));
    child *run =
        ended_well(run_program(.argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-"),
                               .folder = game, .env = WORDS("SDL_RENDER_DRIVER=software"),
                               .input = "screenshot a.png\nscreenshot a.png\n"));
    picture image = picture_read(path_in(game, "a.png"));
    assert_box(image, WHITE, 0, 0, 20, 10);
    cr_assert(picture_count(image, BLACK) == 200 * 120 - 200);
    assert_lines(run->err, 1, "");
}

Test(shader, a_package_has_the_ready_shaders_and_no_fonts_for_their_sake) {
    const char *game = path_in(folder_new(), "pond"), *out = folder_new(), *data = folder_new();
    file_write(game, "CMakeLists.txt", PROJECT_LISTS("C"));
    file_write(game, "game.json", "{\"start\": \"Pond\", \"size\": [200, 120]}");
    file_write(game, "assets/a.glsl", SHADE("gr_sample(uv).bgr"));
    file_write(game, "src/pond.c",
               "#include <graft/shader.h>\n" CODE(
                   GR_NO_FIELDS(Pond); static void draw(const Pond *pond) {
                       gr_draw_flash(&(gr_flash){.amount = 0.2f});
                       gr_draw_rect(gr_xy(5, 5), gr_xy(10, 10), gr_rgb(0xff0000));
                       gr_draw_layer(1);
                       gr_draw_filter("a.glsl", Pond, pond);
                   } GR_SCENE(Pond, .draw = draw);
                   GR_PLUGIN("pond") { gr_register(Pond); }));
    ended_well(run_program(.argv = WORDS((GRAFT), "package", game, "--out", out),
                           .env = WORDS(format("XDG_CACHE_HOME=%s", folder_new())),
                           .seconds = 300));
    assert_silent(ended_well(run_program(.argv = WORDS(path_in(out, "pond"), "--headless",
                                                       "--script", "-", "--data", data),
                                         .folder = data, .input = "screenshot a.png\n")));
    assert_box(picture_read(path_in(data, "a.png")), 0x3333ff, 0, 0, 10, 10);
    assert_text(folder_names(path_in(out, "lib/graft/assets")),
                folder_names(SOURCE_DIR "/plugins/shader/assets"));
}
