// The plugin, and the small things that every scene and type uses.
#include "ember.h"

gr_id show_map(const char *file) {
    gr_id map = gr_map_create((gr_map){.file = file, .layer = LAYER_PROPS});
    gr_map_info info = gr_map_get_info(map);
    gr_camera_zoom(ZOOM, 0);
    gr_camera_limit(info.min, info.max);
    gr_value music = gr_map_property(map, NULL, "music");
    if (music.kind == GR_KIND_TEXT)
        gr_play_music((gr_sound){.file = music.as.text, .volume = 0.7f, .fade = 0.5f});
    return map;
}

void play_sound_at(const char *file, gr_vec2 pos) {
    gr_play_sound((gr_sound){.file = file, .pan = gr_to_screen(pos).x / gr_screen_size().x - 0.5f});
}

void shake(float pixels) {
    gr_rumble(0, pixels / 6, 0.3f, 0.2f);
    if (strcmp(gr_setting("shake", "on"), "on") == 0) gr_camera_shake(pixels, 0.25f);
}

void draw_glow(gr_vec2 pos, float size, gr_color color) {
    gr_draw_layer(LAYER_LIGHT);
    gr_draw_additive(true);
    gr_draw_sprite((gr_sprite){"art/glow.png", pos, {size, size}, .tint = color, .smooth = true});
    gr_draw_additive(false);
}

void draw_words(gr_text style, const char *text) {
    style.outline = style.size / 14;
    style.shadow = gr_xy(0, style.size / 32);
    style.outline_color = style.shadow_color = gr_rgb(0x2b1e2e);
    gr_draw_layer(LAYER_WORDS);
    gr_draw_text(style, text);
}

gr_menu menu_style(const char *title) {
    return (gr_menu){.title = title,
                     .text = gr_rgb(0xfff1d6),
                     .accent = gr_rgb(0xd9642b),
                     .panel = gr_rgba(0x2b1e2e, 235)};
}

GR_SYSTEM(Journey, .name = "journey");

GR_PLUGIN("ember") {
    gr_register(Journey);
    gr_register(Title);
    gr_register(Level);
    gr_register(Ending);
    gr_register(Hero);
    gr_register(Beetle);
    gr_register(Bat);
    gr_register(Lift);
    gr_register(Gem);
    gr_register(Spring);
    gr_register(Flag);
    gr_register(Sign);
    gr_register(Lantern);
}
