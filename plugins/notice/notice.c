// Shows the kernel's notices, such as a refused plugin, a fault or a compiler's errors, in a panel
// over the game, and its status in a strip below. Other plugins add to the panel through notice.h.
#include "../common/argument.h"
#include "../common/shelf.h"

#include <graft/notice.h>
#include <graft/text.h>

#include <limits.h>
#include <stdlib.h>

enum { SHOWN_MAX = 6000 }; // bytes: more than a panel holds

typedef struct posting {
    struct posting *next;
    const char *text; ///< it follows the topic
    char topic[];
} posting;

static posting *postings; // oldest first

static void take_down(posting **link) {
    posting *old = *link;
    *link = old->next;
    free(old);
}

static void show(const char *topic, const char *text) {
    if (!argument_given(topic, "gr_show_notice", "topic") || gr_headless()) return;
    posting **link = &postings;
    while (*link && strcmp((*link)->topic, topic) != 0) link = &(*link)->next;
    if (*link) take_down(link);
    if (!text || !*text) return;
    size_t topic_bytes = strlen(topic) + 1, text_bytes = strlen(text) + 1;
    posting *made = shelf_alloc(1, sizeof *made + topic_bytes + text_bytes);
    memcpy(made->topic, topic, topic_bytes);
    made->text = memcpy(made->topic + topic_bytes, text, text_bytes);
    made->next = *link;
    *link = made;
}

static void unload(void) {
    while (postings) take_down(&postings);
}

// Adds as much as may be shown, in whole characters and on a new line. Returns whether that was
// all.
static bool add_lines(char shown[SHOWN_MAX + 1], const char *notice) {
    size_t used = strlen(shown), whole = strlen(notice);
    if (used && used < SHOWN_MAX) shown[used++] = '\n';
    size_t room = SHOWN_MAX - used, length = whole < room ? whole : room;
    while (length > 0 && (notice[length] & 0xc0) == 0x80) length--;
    while (length > 0 && notice[length - 1] == '\n') length--;
    memcpy(shown + used, notice, length);
    shown[used + length] = '\0';
    return whole <= room;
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
    if (!*notice && !postings) return;
    char text[SHOWN_MAX + 1] = "";
    bool whole = add_lines(text, notice);
    for (const posting *each = postings; each && whole; each = each->next)
        whole = add_lines(text, each->text);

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

GR_PLUGIN("gr.notice") {
    static const gr_notice_table table = {show};
    gr_provide(GR_NOTICE_SERVICE, GR_NOTICE_VERSION, &table, sizeof table);
    gr_on_overlay(draw);
    gr_on_unload(unload);
}
