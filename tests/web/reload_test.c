// graft dev --target web, as the open tab has it.
#include "web/web.h"

#include <unistd.h>

typedef struct workshop {
    const char *game;
    browser *tab;
} workshop;

// Places in the two halves of games/workshop, below any notice.
enum { PAINT_X = 100, WALL_X = 700, HALVES_Y = 500 };

static void edit(const workshop *w, const char *file, const char *from, const char *to) {
    GString *text = keep(g_string_new(file_read(path_in(w->game, file), NULL)));
    cr_assert(g_string_replace(text, from, to, 1), "no \"%s\" in %s", from, file);
    file_write(w->game, file, text->str);
}

static void edit_code(const workshop *w, const char *from, const char *to) {
    edit(w, "src/workshop.c", from, to);
}

static workshop workshop_new(void) {
    workshop w = {.game = folder_new()};
    assert_status(
        run_program(.argv = WORDS("cp", "-RT", (SOURCE_DIR "/tests/web/games/workshop"), w.game)),
        0);
    picture_write(w.game, "assets/wall.png", "G");
    return w;
}

static void workshop_open(workshop *w) {
    child *dev = site_develop(w->game, WORDS("--port", "0"));
    w->tab = browser_start();
    browser_go(w->tab, site_await_address(dev));
}

static void take_coin(const workshop *w, int number) {
    user_tap(w->tab, " ");
    browser_await_log(w->tab, format("coin %d.", number), 1);
}

Test(web_reload, a_plugin_a_shader_and_an_image_are_swapped_with_the_state_kept) {
    workshop w = workshop_new();
    workshop_open(&w);
    page_await_playing(w.tab);
    page_await_pixel(w.tab, PAINT_X, HALVES_Y, 0xff0000);
    page_await_pixel(w.tab, WALL_X, HALVES_Y, 0x00ff00);
    take_coin(&w, 1);

    edit_code(&w, "EDITION 1", "EDITION 2");
    browser_await_log(w.tab, "edition 2 has 1 coins", 1);
    take_coin(&w, 2);

    edit(&w, "assets/paint.glsl", "strength, 0.0, 0.0", "0.0, 0.0, strength");
    page_await_pixel(w.tab, PAINT_X, HALVES_Y, 0x0000ff);
    picture_write(w.game, "assets/wall.png", "YY");
    page_await_pixel(w.tab, WALL_X, HALVES_Y, 0xffff00);

    edit_code(&w, "EDITION 2", "EDITION not_declared");
    browser_await_log(w.tab, "the error is shown", 1);
    take_coin(&w, 3);
    browser_screenshot(w.tab);

    edit_code(&w, "F(i32, coins, 0)", "F(f64, weight, 0) F(i32, coins, 0)");
    edit_code(&w, "EDITION not_declared", "EDITION 3");
    browser_await_log(w.tab, "edition 3 has 3 coins", 1);
    page_await_pixel(w.tab, PAINT_X, 10, 0x0000ff);

    const char *greeter =
        file_write(w.game, "src/greeter.c",
                   "#include <graft/graft.h>\n"
                   "static void hello(void) { gr_log(\"hello\"); }\n"
                   "static void bye(void) { gr_log(\"bye\"); }\n"
                   "GR_PLUGIN(\"greeter\") { gr_on_load(hello); gr_on_unload(bye); }\n");
    browser_await_log(w.tab, "greeter.wasm: hello", 1);
    cr_assert(unlink(greeter) == 0);
    browser_await_log(w.tab, "greeter.wasm: bye", 1);
    take_coin(&w, 4);
}

Test(web_reload, a_fault_pauses_on_the_last_finished_frame_until_the_fix) {
    const struct {
        const char *code, *kind;
    } bugs[] = {{"workshop->coins = 99, __builtin_trap()", "illegal instruction"},
                {"workshop->coins = 99, *(volatile int *)0 = 7", "bad pointer"},
                {"workshop_update(workshop, dt), gr_log(\"back\")", "stack overflow"},
                {"(void)0", NULL}};
    workshop w = workshop_new();
    edit_code(&w, "(void)0", bugs[0].code);
    workshop_open(&w);
    page_await_playing(w.tab);
    take_coin(&w, 1);
    for (int i = 0; bugs[i].kind; i++) {
        user_tap(w.tab, format("%d", i + 1));
        assert_line(browser_await_log(w.tab, bugs[i].kind, 1), "workshop", "in update of");
        const char *paused = browser_await_log(w.tab, "paused after frame ", i + 1);
        const long frame = strtol(strstr(paused, "frame ") + strlen("frame "), NULL, 10);
        browser_run(w.tab, "for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame)");
        cr_assert_eq(browser_number(w.tab, "game.frame"), frame);
        page_await_pixel(w.tab, PAINT_X, HALVES_Y, 0xff0000);

        edit_code(&w, format("EDITION %d\n#define BUG %s", i + 1, bugs[i].code),
                  format("EDITION %d\n#define BUG %s", i + 2, bugs[i + 1].code));
        assert_line(browser_await_log(w.tab, format("edition %d ", i + 2), 1),
                    format("has %d coins, in frame %ld of %ld.", i + 1, frame + 1, frame + 1));
        take_coin(&w, i + 2);
    }
}

Test(web_reload, a_first_build_that_fails_is_shown_and_the_fix_starts_the_game) {
    workshop w = workshop_new();
    edit_code(&w, "EDITION 1", "EDITION not_declared");
    workshop_open(&w);
    browser_await(w.tab, "document.body.innerText.includes('not_declared')");
    browser_screenshot(w.tab);
    edit_code(&w, "EDITION not_declared", "EDITION 2");
    browser_await_log(w.tab, "edition 2 has 0 coins", 1);
    page_await_pixel(w.tab, WALL_X, HALVES_Y, 0x00ff00);
    cr_assert(browser_bool(w.tab, "!document.body.innerText.includes('not_declared')"));
}
