#include "look.h"

enum { ARC = 7, RIM = 4 * ARC }; // vertices in a rounded corner, and around a plate

bool look_is_sound(const gr_menu *given) {
    const bool is_sound = isfinite(given->pos.x + given->pos.y + given->size + given->width +
                                   given->max_height + given->corner);
    if (!is_sound) gr_warn("a menu has a number that is NaN or infinite");
    return is_sound;
}

// By name, since the lobby is another plugin than the theme's.
void look_take(Look *look, const gr_menu *given) {
    const gr_id theme = gr_system_id(LOOK_THEME);
    const gr_vec2 screen = gr_screen_size();
    const float themed = gr_get_f32(theme, "size"),
                corner = look_spacing(gr_get_f32(theme, "corner"));
    float size = given->size > 0                   ? given->size
                 : themed < screen.y && themed > 0 ? themed
                                                   : screen.y / 30;
    gr_vec2 pos = vec2_is_zero(given->pos) ? gr_mul(screen, 0.5f) : given->pos;
    *look = (Look){.pos = pos,
                   .size = size,
                   .width = given->width,
                   .max_height = given->max_height > 0 ? given->max_height
                                                       : 2 * fminf(pos.y, screen.y - pos.y) - size,
                   .corner = given->corner == 0 ? corner * size : given->corner,
                   .text = color_or(given->text, gr_get_color(theme, "text")),
                   .accent = color_or(given->accent, gr_get_color(theme, "accent")),
                   .panel = color_or(given->panel, gr_get_color(theme, "panel")),
                   .backdrop = color_or(given->backdrop, gr_get_color(theme, "backdrop")),
                   .layer = given->layer ? given->layer : GR_MENU_LAYER};
    argument_keep_text(look->title, given->title, "the title");
    argument_keep_text(look->font, given->font ? given->font : gr_get_text(theme, "font"),
                       "the font");
    argument_keep_text(look->waiting, given->waiting ? given->waiting : "Press a key or button",
                       "the text");
}

void draw_plate(box b, float corner, gr_color color) {
    float radius = gr_clamp(corner, 0, fminf(b.size.x, b.size.y) / 2);
    gr_vertex rim[RIM];
    int fan[3 * (RIM - 2)];
    for (int i = 0; i < RIM; i++) {
        int quarter = i / ARC;
        float angle = ((float)quarter + (float)(i % ARC) / (ARC - 1)) * GR_PI / 2;
        gr_vec2 hub = {(b.size.x / 2 - radius) * (quarter % 3 ? -1.0f : 1.0f),
                       (b.size.y / 2 - radius) * (quarter < 2 ? 1.0f : -1.0f)};
        rim[i] = (gr_vertex){gr_add(hub, gr_rotate(gr_xy(radius, 0), angle)), {0, 0}, color};
        if (i >= 2) memcpy(&fan[3 * (size_t)(i - 2)], (int[]){0, i - 1, i}, 3 * sizeof *fan);
    }
    if (color.a)
        gr_draw_mesh((gr_mesh){.vertices = rim,
                               .indices = fan,
                               .vertex_count = RIM,
                               .index_count = 3 * (RIM - 2),
                               .pos = b.centre});
}

void draw_fitted(gr_text style, float room, const char *text) {
    float width = gr_measure_text(style, text).x;
    if (width > room && room > 0) style.size *= room / width;
    if (style.color.a) gr_draw_text(style, text);
}

void draw_backdrop(const Look *look, box area) {
    gr_draw_on_screen(true);
    gr_draw_layer(look->layer);
    gr_draw_rect(area.centre, area.size, look->backdrop);
}

void draw_title(const Look *look, box panel, float padding, float height) {
    gr_text title = style_of(look, look->text, panel.centre.x,
                             box_top(panel) + padding + height * 0.42f, GR_ALIGN_CENTER);
    title.size *= 1.5f;
    draw_fitted(title, panel.size.x - 2 * padding, look->title);
}

void draw_panel(const Look *look, box panel) {
    draw_backdrop(look, box_of_screen());
    draw_plate(panel, 1.6f * look->corner, look->panel);
    draw_title(look, panel, PADDING * look->size, TITLE * look->size);
}
