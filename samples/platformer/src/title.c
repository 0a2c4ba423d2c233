// The title screen.
#include "ember.h"

#define TITLE_FIELDS(F) F(bool, in_options, false) F(f32, drop, -200)
GR_FIELDS(Title, TITLE_FIELDS);

static void title_enter(Title *title) {
    (void)title;
    show_map("maps/title.tmx");
    gr_tween((gr_tweening){
        .path = "drop", .to = GR_VALUE(0), .seconds = 1, .easing = GR_EASE_OUT_BOUNCE});
}

static void title_update(Title *title, float dt) {
    (void)dt;
    if (gr_fading()) return;
    if (title->in_options) {
        title->in_options = !options_show();
        return;
    }
    gr_menu menu = menu_style(NULL);
    menu.pos = gr_xy(640, 420);
    menu.width = 320;
    menu.backdrop = GR_CLEAR;
    gr_menu_begin(menu);
    gr_menu_disable_next(!gr_save_exists(SAVE_SLOT));
    if (gr_menu_button("Continue")) gr_load(SAVE_SLOT);
    if (gr_menu_button("New game")) {
        *gr_system(Journey) = (Journey){.level = 1};
        gr_fade_to_scene("level", 0.4f, gr_rgb(0));
    }
    title->in_options = gr_menu_button("Options");
    if (gr_menu_button("Quit")) gr_quit();
    gr_menu_end();
}

static void title_draw(const Title *title) {
    draw_water();
    if (title->in_options) return;
    gr_draw_on_screen(true);
    gr_text style = {.pos = {640, 150 + title->drop},
                     .size = 130,
                     .color = gr_rgb(0xffd95a),
                     .align = GR_ALIGN_CENTER};
    draw_words(style, "Ember");
    style = (gr_text){
        .pos = {640, 250}, .size = 26, .color = gr_rgb(0xfff1d6), .align = GR_ALIGN_CENTER};
    draw_words(style, "Three lanterns have gone out");
}

GR_SCENE(Title, .name = "title", .enter = title_enter, .update = title_update, .draw = title_draw);
