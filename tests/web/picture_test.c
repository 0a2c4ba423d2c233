// What the page shows is what the desktop's OpenGL painter paints.
#include "web/web.h"

enum { LEVELS = 12 }; // by which two drivers may differ

static int count_unlike(picture shown, int left, int top, picture wanted) {
    int count = 0;
    for (int y = 0; y < wanted.height; y++) {
        for (int x = 0; x < wanted.width; x++) {
            uint32_t a = picture_at(shown, left + x, top + y), b = picture_at(wanted, x, y);
            bool unlike = false;
            for (int shift = 0; shift < 24; shift += 8)
                unlike |= abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > LEVELS;
            count += unlike;
        }
    }
    return count;
}

static picture on_desktop(const char *game, const char *scene, int frames) {
    const char *kept = g_getenv("GRAFT_TEST_SHOTS");
    const char *path = format("%s/%s-%s-desktop.png", kept ? kept : folder_new(),
                              criterion_current_test->name, scene);
    child *run = game_play(game, format("step %d\nscreenshot \"%s\"\n", frames, path), "--scene",
                           scene, "--seed", "1", "--data", folder_new());
    assert_status(run, 0);
    assert_text(run->err, "");
    return picture_read(path);
}

// The page draws what moves between two frames, so a `share` of the pixels may differ.
static void assert_alike(picture shown, int left, int top, picture wanted, double share) {
    int unlike = count_unlike(shown, left, top, wanted);
    cr_assert(unlike <= share * wanted.width * wanted.height,
              "%d pixels are not the desktop's; GRAFT_TEST_SHOTS keeps both pictures", unlike);
}

static void assert_sample_alike(const char *sample, const char *scene, int width, int height,
                                double share) {
    const char *address = site_serve(site_of_sample(sample));
    browser *b = browser_start(.width = width, .height = height);
    page_open(b, format("%s?scene=%s&seed=1", address, scene));
    browser_await(b, "game.frame >= 10");
    int frames = page_freeze(b);
    assert_alike(browser_screenshot(b), 0, 0, on_desktop(game_of_sample(sample), scene, frames),
                 share);
}

Test(web_picture, the_vault_has_its_map_lights_and_text) {
    assert_sample_alike("vault", "dungeon", 960, 640, 0.01);
}

Test(web_picture, the_platformer_has_its_layers_and_water) {
    assert_sample_alike("platformer", "level", 1280, 720, 0.01);
}

static const char *gallery_on_desktop(void) {
    const char *game = game_new(), *source = SOURCE_DIR "/tests/web/games/gallery";
    assert_status(
        run_program(.argv = WORDS("cp", "-R", "game.json", "assets", game), .folder = source), 0);
    game_compile(game, "gallery", .files = WORDS(path_in(source, "src/gallery.c")));
    return game;
}

enum { STAGE_LEFT = 60, STAGE_TOP = 100 }; // in the gallery's own page

Test(web_picture, every_ready_shader_and_shaped_text_are_the_desktops) {
    const char *address = site_serve(site_of_game("gallery")), *game = gallery_on_desktop();
    browser *b = browser_start();
    for (const char *const *scene = WORDS("pens", "filters"); *scene; scene++) {
        page_open(b, format("%s?scene=%s", address, *scene));
        page_await_frames(b, 2);
        page_freeze(b);
        assert_alike(browser_screenshot(b), STAGE_LEFT, STAGE_TOP, on_desktop(game, *scene, 1),
                     0.002);
    }
}

Test(web_picture, shaders_textures_and_glyphs_come_back_after_a_lost_context) {
    const char *address = site_serve(site_of_game("gallery"));
    picture wanted = on_desktop(gallery_on_desktop(), "filters", 1);
    browser *b = browser_start();
    page_open(b, format("%s?scene=filters", address));
    page_await_frames(b, 2);
    browser_run(
        b, "window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');"
           "const lost = new Promise(done => canvas.addEventListener('webglcontextlost', done));"
           "loser.loseContext(); await lost;"
           "for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);"
           "loser.restoreContext()");
    browser_await(b, "!canvas.getContext('webgl2').isContextLost()");
    page_await_frames(b, 10);
    page_freeze(b);
    assert_alike(browser_screenshot(b), STAGE_LEFT, STAGE_TOP, wanted, 0.002);
}
