// The scene: each coin collected brings another coin, and a spark to dodge. It knows the other
// plugins' types only by name.
#include <graft/graft.h>
#include <graft/text.h>

#define PLAY_FIELDS(F) \
    F(i32, score, 0)   \
    F(i32, best, 0)    \
    F(f32, flash, 0)
GR_FIELDS(Play, PLAY_FIELDS);

static gr_vec2 on_screen(float x, float y) {
    return gr_xy(x * gr_screen_size().x, y * gr_screen_size().y);
}

static void scatter(const char *type) {
    float x = gr_random(0.1f, 0.9f);
    float y = gr_random(0.15f, 0.85f);
    gr_create((gr_spawn){.type = type, .pos = on_screen(x, y)});
}

// What is added here reaches the running game, and old saves too.
static void play_wire(void) {
    gr_check_groups(1, 2, true); // the player and coins
    gr_check_groups(1, 3, true); // the player and sparks
    gr_connect(gr_self(), "collected");
    gr_connect(gr_self(), "hurt");
}

static void play_enter(Play *play) {
    (void)play;
    gr_create((gr_spawn){.type = "Player", .pos = on_screen(0.5f, 0.5f)});
    gr_create((gr_spawn){.type = "Coin", .pos = on_screen(0.7f, 0.5f)});
}

static void play_update(Play *play, float dt) {
    play->flash = gr_clamp(play->flash - 2 * dt, 0, 1);
    if (gr_key_tapped(GR_KEY_ESCAPE)) gr_quit();
}

static void play_event(Play *play, const gr_event *event) {
    if (gr_event_is(event, "collected")) {
        play->score += gr_arg_i32(event, 0);
        if (play->score > play->best) play->best = play->score;
        scatter("Coin");
        scatter("Spark");
    } else if (gr_event_is(event, "hurt")) {
        play->score = 0;
        play->flash = 1;
        gr_id sparks[256];
        int count = gr_find_all((gr_filter){.type = "Spark"}, sparks, 256);
        for (int i = 0; i < count; i++) gr_delete(sparks[i]);
    }
}

static void play_draw(const Play *play) {
    gr_draw_background(gr_rgb(0x141a2e));
    for (int y = 20; y < (int)gr_screen_size().y; y += 40)
        for (int x = 20; x < (int)gr_screen_size().x; x += 40)
            gr_draw_rect(gr_xy((float)x, (float)y), gr_xy(2, 2), gr_rgb(0x2a3354));

    gr_draw_layer(2);
    gr_draw_rect(on_screen(0.5f, 0.5f), gr_screen_size(),
                 gr_rgba(0xff6b81, (uint8_t)(70 * play->flash)));
    gr_text large = {.pos = on_screen(0.5f, 0.07f), .size = 44, .align = GR_ALIGN_CENTER};
    gr_draw_textf(large, "%d", play->score);
    gr_text small = {.size = 18, .color = gr_rgb(0x8f9bc4), .align = GR_ALIGN_CENTER};
    small.pos = on_screen(0.5f, 0.13f);
    gr_draw_textf(small, "best %d", play->best);
    small.pos = on_screen(0.5f, 0.95f);
    gr_draw_text(small, "Arrows or WASD. Collect coins, dodge sparks, and edit src/ as you play.");
}

GR_SCENE(Play, .name = "play", .enter = play_enter, .update = play_update, .draw = play_draw,
         .event = play_event, .wire = play_wire);

GR_PLUGIN("play") { gr_register(Play); }
