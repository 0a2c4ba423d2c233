// The ending.
#include "ember.h"

#include <stdio.h>

#define ENDING_FIELDS(F) F(f32, shown, 0)
GR_FIELDS(Ending, ENDING_FIELDS);

static void ending_enter(Ending *ending) {
    (void)ending;
    show_map("maps/ending.tmx");
    gr_save_delete(SAVE_SLOT);
    gr_every(gr_self(), 0.6f, "firework");
    gr_tween((gr_tweening){.path = "shown", .to = GR_VALUE(1), .seconds = 1.5f, .delay = 0.5f});
}

static void ending_update(Ending *ending, float dt) {
    (void)dt;
    if (ending->shown == 1 && gr_action_tapped(jump)) gr_fade_to_scene("title", 0.6f, gr_rgb(0));
}

static void ending_event(Ending *ending, const gr_event *event) {
    (void)ending, (void)event;
    static const uint32_t colors[] = {0xffd95a, 0x8ef0ff, 0xff7fa8};
    float x = gr_random(30, 400), y = gr_random(20, 110);
    gr_burst((gr_particles){.pos = {x, y},
                            .gravity = {0, 30},
                            .count = 70,
                            .speed = 90,
                            .drag = 2.5f,
                            .seconds = 1.6f,
                            .size = 3,
                            .color = gr_rgb(colors[gr_random_int(0, 2)]),
                            .layer = LAYER_LIGHT,
                            .additive = true});
}

static void ending_draw(const Ending *ending) {
    draw_water();
    const Journey *journey = gr_system(Journey);
    gr_text style = {.pos = {640, 150},
                     .size = 64,
                     .color = gr_rgba(0xfff1d6, (uint8_t)(255 * ending->shown)),
                     .align = GR_ALIGN_CENTER};
    if (!style.color.a) return;
    gr_draw_on_screen(true);
    draw_words(style, "The valley has its light again");
    char text[160];
    snprintf(text, sizeof text, "Gems: %d of %d      Falls: %d      Time: %d:%02d\n\nPress %s",
             journey->gems, journey->gems_met, journey->falls, (int)journey->seconds / 60,
             (int)journey->seconds % 60, gr_action_prompt(jump));
    style.pos.y = 280;
    style.size = 28;
    draw_words(style, text);
}

GR_SCENE(Ending, .name = "ending", .enter = ending_enter, .update = ending_update,
         .draw = ending_draw, .event = ending_event);
