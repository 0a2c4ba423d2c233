// The hearts, the items at hand, and the last message that was said.
#include "vault.h"

#include <graft/text.h>

#define HUD_FIELDS(F) F(text(64), message, "") F(f32, showing, 0)
GR_FIELDS(Hud, HUD_FIELDS);

static const struct slot {
    const char *item;
    const gr_action *use;
} SLOTS[] = {{"bombs", &light_bomb}, {"potion", &drink}, {"iron_key", NULL}, {"gold_key", NULL}};

static void hud_wire(void) { gr_connect(gr_self(), "say"); }

static void hud_update(gr_object *self, Hud *hud, float dt) {
    (void)self;
    hud->showing = gr_max(hud->showing - dt, 0);
}

static void hud_event(gr_object *self, Hud *hud, const gr_event *event) {
    (void)self;
    snprintf(hud->message, sizeof hud->message, "%s", gr_arg_text(event, 0));
    hud->showing = 2.5f;
}

static void draw_slot(struct slot slot, int count, gr_vec2 pos) {
    gr_draw_rect(pos, gr_xy(52, 52), gr_rgb(SLATE));
    draw_art(slot.item,
             (gr_sprite){.pos = pos, .scale = 3, .tint = gr_rgba(0xffffff, count ? 255 : 35)});
    gr_text label = {.pos = {pos.x + 26, pos.y + 27}, .size = 16, .align = GR_ALIGN_BOTTOM_RIGHT};
    if (count > 1) gr_draw_textf(label, "%d", count);
    label = (gr_text){
        .pos = {pos.x - 32, pos.y}, .size = 16, .color = gr_rgb(GOLD), .align = GR_ALIGN_RIGHT};
    if (count && slot.use) gr_draw_text(label, gr_action_prompt(*slot.use));
}

static void draw_message(const Hud *hud) {
    float opacity = gr_min(4 * hud->showing, 1);
    gr_text text = {.pos = {gr_screen_size().x / 2, gr_screen_size().y - 32},
                    .size = 22,
                    .color = gr_rgba(PAPER, (uint8_t)(255 * opacity)),
                    .align = GR_ALIGN_CENTER};
    gr_vec2 panel = gr_add(gr_measure_text(text, hud->message), gr_xy(40, 16));
    gr_draw_rect(text.pos, panel, gr_rgba(INK, (uint8_t)(230 * opacity)));
    gr_draw_text(text, hud->message);
}

static void hud_draw(const gr_object *self, const Hud *hud) {
    (void)self;
    gr_id hero = gr_find("Hero");
    float width = gr_screen_size().x, y = HUD_HEIGHT / 2.0f;
    gr_draw_on_screen(true);
    gr_draw_layer(LAYER_HUD);
    gr_draw_rect(gr_xy(width / 2, y), gr_xy(width, HUD_HEIGHT), gr_rgb(INK));
    for (int i = 0; i < gr_get_i32(hero, "max_hearts"); i++)
        draw_art("heart", (gr_sprite){.pos = {40 + 42 * (float)i, y},
                                      .scale = 3,
                                      .frame = i >= gr_get_i32(hero, "hearts")});
    for (size_t i = 0; i < sizeof SLOTS / sizeof *SLOTS; i++)
        draw_slot(SLOTS[i], gr_count(carried(hero, SLOTS[i].item)),
                  gr_xy(width - 380 + 112 * (float)i, y));
    gr_draw_textf(
        (gr_text){
            .pos = {width / 2, y}, .size = 16, .color = gr_rgb(GOLD), .align = GR_ALIGN_RIGHT},
        "%s: bag", gr_action_prompt(open_bag));
    if (hud->showing > 0) draw_message(hud);
}

GR_TYPE(Hud, .group = GROUP_HUD, .update = hud_update, .draw = hud_draw, .event = hud_event,
        .wire = hud_wire);

GR_PLUGIN("hud") { gr_register(Hud); }
