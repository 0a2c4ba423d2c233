// Shows the kernel's notices, such as a refused plugin, a fault or a compiler's errors, in a panel
// over the game, and its status in a strip below.
#include <graft/graft.h>
#include <graft/text.h>

#include <limits.h>

enum { SHOWN_MAX = 6000 }; // bytes: more than a panel holds

// Copies as much as may be shown, in whole characters. Returns whether that was all.
static bool take_start(const char *notice, char start[SHOWN_MAX + 1]) {
    size_t whole = strlen(notice), length = whole < SHOWN_MAX ? whole : SHOWN_MAX;
    while (length > 0 && (notice[length] & 0xc0) == 0x80) length--;
    while (length > 0 && notice[length - 1] == '\n') length--;
    memcpy(start, notice, length);
    start[length] = '\0';
    return whole <= SHOWN_MAX;
}

// Legible also in a small window, and in a game whose screen has few pixels.
static float text_size(void) {
    float size = gr_screen_size().y / 45, least = 13 / gr_draw_density();
    return size < least ? least : size;
}

static void draw_status(void) {
    const char *status = gr_status();
    if (!*status) return;
    gr_vec2 screen = gr_screen_size();
    float size = text_size();
    gr_text style = {.size = size, .align = GR_ALIGN_CENTER, .wrap = screen.x};
    gr_vec2 panel = gr_add(gr_measure_text(style, status), gr_xy(2 * size, size / 2));
    style.pos = gr_xy(screen.x / 2, screen.y - panel.y / 2);
    gr_draw_layer(INT_MAX);
    gr_draw_rect(style.pos, panel, gr_rgba(0x14203a, 230));
    gr_draw_text(style, status);
}

static void draw_notice(void) {
    const char *notice = gr_notice();
    if (!*notice) return;
    char text[SHOWN_MAX + 1];
    bool whole = take_start(notice, text);

    gr_vec2 screen = gr_screen_size();
    float size = text_size(), line = size * 1.25f, margin = size * 0.75f;
    gr_text style = {.pos = {2 * margin, margin},
                     .size = size,
                     .color = gr_rgb(0xf4f0ec),
                     .wrap = gr_clamp(screen.x - 3 * margin, size, screen.x + size)};
    float height = gr_measure_text(style, text).y;
    float room = (float)(int)gr_clamp(screen.y * 0.6f / line, 1, 100) * line;
    if (height > room + line / 2) {
        height = room;
        whole = false;
    }
    float panel = height + 2 * margin + (whole ? 0 : line);

    gr_draw_layer(INT_MAX);
    gr_draw_rect(gr_xy(screen.x / 2, panel / 2), gr_xy(screen.x, panel), gr_rgba(0x1c1216, 240));
    gr_draw_rect(gr_xy(margin / 3, panel / 2), gr_xy(margin * 2 / 3, panel), gr_rgb(0xe5484d));
    gr_draw_clip(gr_xy(screen.x / 2, (margin + height) / 2), gr_xy(screen.x, margin + height));
    gr_draw_text(style, text);
    gr_draw_unclip();
    if (!whole)
        gr_draw_text((gr_text){.pos = {style.pos.x, margin + height},
                               .size = size,
                               .color = gr_rgb(0xff9592)},
                     "The rest is in the terminal.");
}

static void draw(void) {
    draw_status();
    draw_notice();
}

GR_PLUGIN("gr.notice") { gr_on_overlay(draw); }
