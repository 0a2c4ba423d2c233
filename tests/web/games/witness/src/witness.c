// A game that logs all that reaches it. Its screen is blue, with a red square in the top left
// corner and a green texture in the bottom right one. Its keys:
//
//     S  takes a coin and saves    V  sets the volume    F  switches full screen
//     L  loads                     T  starts text entry  C  captures the cursor
//     D  empties the slot          Q  quits
#include <graft/graft.h>

#ifndef COIN_WORTH
#define COIN_WORTH 1
#endif

enum { SQUARE = 40 };

#define WITNESS_FIELDS(F)    \
    F(i32, coins, 0)         \
    F(bool, typing, false)   \
    F(bool, captures, false) \
    F(vec2, pointer, {0, 0}) \
    F(vec2, left_stick, {0, 0})
GR_FIELDS(Witness, WITNESS_FIELDS);

static void witness_start(Witness *witness) {
    (void)witness;
    const char *const events[] = {"gr.focus",     "gr.resize",      "gr.text",  "gr.composition",
                                  "gr.pad_added", "gr.pad_removed", "gr.saved", "gr.loaded",
                                  "gr.scene",     "gr.match_failed"};
    for (size_t i = 0; i < sizeof events / sizeof *events; i++) gr_connect(gr_self(), events[i]);
    gr_log("started with the slot %s and the volume %s",
           gr_save_exists("quick") ? "filled" : "empty", gr_setting("volume", "unset"));
}

static void witness_event(Witness *witness, const gr_event *event) {
    if (gr_event_is(event, "gr.focus")) gr_log("focus %d", gr_arg_bool(event, 0));
    if (gr_event_is(event, "gr.resize"))
        gr_log("resized to %g by %g", gr_arg_vec2(event, 0).x, gr_arg_vec2(event, 0).y);
    if (gr_event_is(event, "gr.text")) gr_log("typed [%s]", gr_arg_text(event, 0));
    if (gr_event_is(event, "gr.composition")) gr_log("composing [%s]", gr_arg_text(event, 0));
    if (gr_event_is(event, "gr.pad_added")) gr_log("pad %d added", gr_arg_i32(event, 0));
    if (gr_event_is(event, "gr.pad_removed")) gr_log("pad %d removed", gr_arg_i32(event, 0));
    if (gr_event_is(event, "gr.saved") || gr_event_is(event, "gr.loaded"))
        gr_log("%s: %s, with %d coins", event->name, gr_arg_bool(event, 1) ? "yes" : "no",
               witness->coins);
    if (gr_event_is(event, "gr.match_failed")) gr_log("no match: %s", gr_arg_text(event, 0));
    if (gr_event_is(event, "gr.scene"))
        gr_log("entered %s with the luck %d", gr_arg_text(event, 0), gr_random_int(0, 1 << 30));
}

static void tell_devices(Witness *witness) {
    gr_vec2 pointer = gr_mouse_pos(), wheel = gr_mouse_wheel();
    if (pointer.x != witness->pointer.x || pointer.y != witness->pointer.y)
        gr_log("pointer at %.1f %.1f", pointer.x, pointer.y);
    witness->pointer = pointer;
    if (wheel.x != 0 || wheel.y != 0) gr_log("wheel at %g %g", wheel.x, wheel.y);
    for (gr_key_code key = GR_KEY_A; key <= GR_MOUSE_FORWARD; key++) {
        if (!gr_key_name(key)) continue;
        if (gr_key_tapped(key))
            gr_log("pressed %s at %.1f %.1f", gr_key_name(key), pointer.x, pointer.y);
        if (gr_key_released(key))
            gr_log("released %s at %.1f %.1f", gr_key_name(key), pointer.x, pointer.y);
    }
    for (gr_pad_button button = GR_PAD_A; button <= GR_PAD_RIGHT_TRIGGER; button++) {
        if (gr_pad(0, button) == GR_TAP) gr_log("pressed %s.", gr_pad_button_name(button));
        if (gr_pad(0, button) == GR_AWAY) gr_log("released %s.", gr_pad_button_name(button));
    }
    gr_vec2 stick = {gr_pad_axis(0, GR_AXIS_LEFT_X), gr_pad_axis(0, GR_AXIS_LEFT_Y)};
    if (stick.x != witness->left_stick.x || stick.y != witness->left_stick.y)
        gr_log("stick at %.2f %.2f", stick.x, stick.y);
    witness->left_stick = stick;
}

static void witness_update(Witness *witness, float dt) {
    (void)dt;
    tell_devices(witness);
    if (witness->typing ? gr_key_tapped(GR_KEY_ESCAPE) : gr_key_tapped(GR_KEY_T)) {
        witness->typing = !witness->typing;
        gr_text_input(witness->typing);
    }
    if (witness->typing) return;
    if (gr_key_tapped(GR_KEY_S)) {
        witness->coins += COIN_WORTH;
        gr_save("quick");
    }
    if (gr_key_tapped(GR_KEY_L)) gr_load("quick");
    if (gr_key_tapped(GR_KEY_D)) gr_save_delete("quick");
    if (gr_key_tapped(GR_KEY_V)) gr_set_setting("volume", "열한");
    if (gr_key_tapped(GR_KEY_F)) gr_set_full_screen(!gr_full_screen());
    if (gr_key_tapped(GR_KEY_C)) witness->captures = !witness->captures;
    if (gr_key_tapped(GR_KEY_J)) gr_match_join((gr_match){.address = "127.0.0.1:7777"});
    if (gr_key_tapped(GR_KEY_Q)) gr_quit();
}

static gr_texture green;

static void load(void) {
    const gr_color pixel = gr_rgb(0x00ff00);
    green = gr_texture_create((gr_image){.pixels = &pixel, .width = 1, .height = 1});
}

static void witness_draw(const Witness *witness) {
    const gr_vec2 size = {SQUARE, SQUARE}, half = {SQUARE / 2.0f, SQUARE / 2.0f};
    gr_draw_background(gr_rgb(0x0000ff));
    gr_draw_on_screen(true);
    gr_draw_rect(half, size, gr_rgb(0xff0000));
    gr_draw_quad((gr_quad){.texture = green, .pos = gr_sub(gr_screen_size(), half), .size = size},
                 gr_rgb(0xffffff));
    if (witness->captures) gr_draw_cursor((gr_cursor){.mode = GR_CURSOR_CAPTURED});
}

GR_SYSTEM(Witness, .start = witness_start, .update = witness_update, .draw = witness_draw,
          .event = witness_event);

GR_NO_FIELDS(Room);
GR_SCENE(Room, .name = "room");

GR_NO_FIELDS(Cellar);
GR_SCENE(Cellar, .name = "지하 cellar");

GR_PLUGIN("witness") {
    gr_register(Witness);
    gr_register(Room);
    gr_register(Cellar);
    gr_on_load(load);
}
