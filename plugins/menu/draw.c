#include "draw.h"

#include "draw_part.h"
#include "layout.h"
#include "scroll.h"
#include "skin.h"

#include <graft/text.h>

#include <math.h>
#include <stdio.h>

static void draw_toggle(const Look *look, const Row *row, box value, gr_color ink) {
    float size = look->size;
    box track = {{box_right(value) - size, value.centre.y}, {2 * size, size}};
    draw_plate(track, look->corner > 0 ? size : 0, faded(ink, row->fill > 0 ? 0.45f : 0.15f));
    gr_draw_ellipse(gr_xy(track.centre.x + (row->fill - 0.5f) * size, track.centre.y),
                    gr_xy(0.8f * size, 0.8f * size), faded(ink, row->fill > 0 ? 1 : 0.6f));
}

static void draw_slider(const Look *look, const Row *row, box track, gr_color ink) {
    float size = look->size, filled = track.size.x * row->fill, y = track.centre.y;
    gr_draw_rect(track.centre, gr_xy(track.size.x, size / 5), faded(ink, 0.25f));
    gr_draw_rect(gr_xy(box_left(track) + filled / 2, y), gr_xy(filled, size / 5), ink);
    gr_draw_ellipse(gr_xy(box_left(track) + filled, y), gr_xy(0.8f * size, 0.8f * size), ink);
    draw_fitted(style_of(look, ink, box_right(track) + READOUT * size, y, GR_ALIGN_RIGHT),
                2.5f * size, row->value);
}

static void draw_choice(const Look *look, const Row *row, box value, gr_color ink) {
    float arm = look->size / 4;
    for (int side = -1; side <= 1; side += 2) {
        gr_vec2 tip = {value.centre.x + (float)side * (value.size.x / 2 - arm), value.centre.y};
        gr_draw_line(tip, gr_xy(tip.x - (float)side * arm, tip.y - arm), look->size / 10, ink);
        gr_draw_line(tip, gr_xy(tip.x - (float)side * arm, tip.y + arm), look->size / 10, ink);
    }
    draw_fitted(style_of(look, ink, value.centre.x, value.centre.y, GR_ALIGN_CENTER),
                value.size.x - 6 * arm, row->value);
}

static void draw_entry(const Menu *m, const Row *row, box value, gr_color ink, bool is_open) {
    const Typing *t = &m->typing;
    float size = m->look.size, room = value.size.x - 0.6f * size;
    gr_text style =
        style_of(&m->look, ink, box_left(value) + 0.3f * size, value.centre.y, GR_ALIGN_LEFT);
    draw_plate(value, m->look.corner / 2, gr_rgba(0, 90));
    if (!is_open) {
        draw_fitted(style, room, row->value);
        return;
    }
    char line[3 * GR_MENU_TEXT_MAX];
    int caret = (size_t)t->caret <= strlen(t->text) ? t->caret : 0;
    snprintf(line, sizeof line, "%.*s%s", caret, t->text, t->composition);
    float to_caret = gr_measure_text(style, line).x,
          composed = gr_measure_text(style, t->composition).x;
    snprintf(line + strlen(line), sizeof line - strlen(line), "%s", t->text + caret);
    style.pos.x -= fmaxf(to_caret - room, 0);
    gr_draw_push();
    gr_draw_clip(value.centre, value.size);
    gr_draw_text(style, line);
    gr_vec2 at = {style.pos.x + to_caret, value.centre.y};
    gr_draw_rect(gr_xy(at.x - composed / 2, at.y + size / 2), gr_xy(composed, size / 14), ink);
    if (fmod(gr_time() - m->since, 1) < 0.6) gr_draw_rect(at, gr_xy(size / 12, size), ink);
    gr_text_input_at(at, gr_xy(size, value.size.y));
    gr_draw_pop();
}

static void draw_binding(const Look *look, const Row *row, box value, gr_color ink, bool waits) {
    gr_action action = {row->action, row->value, row->player, 0};
    draw_fitted(style_of(look, ink, box_right(value), value.centre.y, GR_ALIGN_RIGHT), value.size.x,
                waits ? look->waiting : gr_action_label(action, gr_player_devices(row->player)));
}

static void draw_row(const Menu *m, int index, bool has_focus) {
    const Look *look = &m->look;
    const Row *row = menu_row(m, index);
    box whole = layout_row(m, index), value = layout_value(m, index);
    float margin = PADDING * look->size, y = whole.centre.y;
    gr_color ink = faded(look->text, row->disabled ? 0.35f : row->kind == ROW_LABEL ? 0.7f : 1);
    const bool is_plate = row->kind == ROW_BUTTON && menu_parent(m, index) >= 0;
    const coat under = skin_coat(&theme()->button_image, is_plate ? theme()->cell : GR_CLEAR);
    if (row->kind != ROW_LABEL) skin_draw_choosable(look, whole, under, has_focus, row->disabled);
    if (!row_has_value(row)) {
        draw_fitted(style_of(look, ink, whole.centre.x, y, GR_ALIGN_CENTER), whole.size.x - margin,
                    row->label);
        return;
    }
    draw_fitted(style_of(look, ink, box_left(whole) + margin, y, GR_ALIGN_LEFT),
                box_left(value) - box_left(whole) - 2 * margin, row->label);
    if (row->kind == ROW_TOGGLE) draw_toggle(look, row, value, ink);
    if (row->kind == ROW_SLIDER) draw_slider(look, row, value, ink);
    if (row->kind == ROW_CHOICE) draw_choice(look, row, value, ink);
    if (row->kind == ROW_ENTRY) draw_entry(m, row, value, ink, has_focus && m->mode == MODE_TYPING);
    if (row->kind == ROW_BINDING)
        draw_binding(look, row, value, ink, has_focus && m->mode == MODE_BINDING);
}

static void draw_scroll_bar(const Menu *m, int index) {
    const scroller s = scroller_of(m, index);
    if (!scroller_overflows(&s)) return;
    const box thumb = scroller_thumb(m, &s);
    const bool is_held = m->mode == MODE_SCROLLING && menu_tree(m)->dragged == s.key;
    gr_draw_rect(thumb.centre, thumb.size, faded(m->look.text, is_held ? 0.8f : 0.4f));
}

static void draw_frame(const Menu *m) {
    const Look *look = &m->look;
    const layout l = layout_of(m);
    draw_backdrop(look, layout_area(m));
    if (!menu_is_plain(m) && l.content <= 0 && !look->title[0]) return; // All of it is anchored.
    coat panel = skin_coat(&theme()->panel_image, look->panel);
    if (!look->panel.a) panel.image = "";
    skin_draw(l.panel, panel, 1.6f * look->corner);
    draw_title(look, l.panel, theme_length(m, theme()->padding), theme_length(m, theme()->title));
    draw_scroll_bar(m, -1);
}

static bool is_in_sight(const Menu *m, int index, box clip) {
    const Row *row = menu_row(m, index);
    if (menu_is_plain(m))
        return row->top + row->height > m->scroll && row->top < m->scroll + clip.size.y;
    const box seen = box_meet(layout_row(m, index), clip);
    return seen.size.x > 0 && seen.size.y > 0;
}

void menu_draw(const Menu *m) {
    if (!menu_shows(m)) return;
    gr_draw_push();
    draw_frame(m);
    box clipped = {{0, 0}, {-1, -1}};
    for (int i = 0; i < gr_list_count(m->rows); i++) {
        const Row *row = menu_row(m, i);
        const box clip = layout_clip(m, i);
        if (!is_in_sight(m, i, clip)) continue;
        if (!vec2_is_zero(gr_sub(clip.centre, clipped.centre)) ||
            !vec2_is_zero(gr_sub(clip.size, clipped.size)))
            gr_draw_clip(clip.centre, clip.size);
        clipped = clip;
        const bool has_focus = i == m->focus && row_takes_focus(row) && !menu_is_passive(m);
        if (row_is_of_list(row))
            draw_row(m, i, has_focus);
        else if (!menu_is_plain(m))
            draw_part(m, i, has_focus);
        if (row_is_box(row)) draw_scroll_bar(m, i);
    }
    gr_draw_pop();
}
