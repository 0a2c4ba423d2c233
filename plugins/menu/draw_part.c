#include "draw_part.h"

#include "caption.h"
#include "layout.h"
#include "skin.h"

enum { FITTING_TRIES = 12 };

static gr_color ink_of(const Row *row, gr_color color) {
    return row->disabled ? faded(color, 0.35f) : color;
}

static coat coat_of(const Row *row, const Part *part, coat themed) {
    if (!row->value[0] && color_is_zero(part->color)) return themed;
    const coat base = row->value[0] ? (coat){.image = row->value, .border = part->border} : themed;
    return (coat){base.image, base.border, part->color, color_or(part->color, gr_rgb(0xffffff)),
                  true};
}

static void draw_box(const Look *look, const Row *row, const Part *part, bool has_focus) {
    const box whole = {part->pos, part->size};
    if (row->kind == ROW_CHOOSABLE_BOX) {
        const coat cell = coat_of(row, part, skin_coat(&theme()->cell_image, theme()->cell));
        skin_draw_choosable(look, whole, cell, has_focus, row->disabled);
    } else if (part->framed) {
        const coat frame = coat_of(row, part, skin_coat(&theme()->frame_image, theme()->frame));
        skin_draw(whole, row->disabled ? skin_faint(frame) : frame, look->corner);
    }
}

static void draw_text(const Menu *m, const Row *row, const Part *part) {
    const Caption *caption = &part->caption;
    const char *text = caption_text(m, row, caption);
    const int side = caption->side == 1 || caption->side == 2 ? caption->side : 0;
    gr_text style = style_of(&m->look, ink_of(row, color_or(part->color, m->look.text)),
                             part->pos.x + (float)(side - 1) * part->size.x / 2,
                             part->pos.y - part->size.y / 2, (gr_align)(GR_ALIGN_TOP_LEFT + side));
    style.size = caption->size;
    style.wrap = part->size.x;
    style.outline = caption->outline;
    style.markup = caption->markup;
    if (row->value[0]) style.font = row->value;
    if (!*text || !style.color.a || part->size.x < 1) return;
    for (int i = 0; i < FITTING_TRIES && gr_measure_text(style, text).y > part->size.y + 1; i++)
        style.size *= 0.92f;
    gr_draw_text(style, text);
}

static void draw_image(const Row *row, const Part *part) {
    const gr_sprite_table *sprites =
        gr_service(GR_SPRITE_IF_USED, GR_SPRITE_VERSION, sizeof *sprites);
    const Picture *p = &part->picture;
    const gr_sprite sprite = {.image = row->value,
                              .layer = row->label[0] ? row->label : NULL,
                              .pos = part->pos,
                              .size = part->size,
                              .region = {p->region[0], p->region[1], p->region[2], p->region[3]},
                              .frame_width = p->frame_width,
                              .frame_height = p->frame_height,
                              .frame = p->frame,
                              .angle = p->angle,
                              .tint = ink_of(row, part->color),
                              .flip_x = p->flip_x,
                              .flip_y = p->flip_y,
                              .smooth = p->smooth,
                              .shrink = 1 - row->fill};
    if (sprites && sprite.tint.a) sprites->draw(&sprite, sizeof sprite);
}

// The full part is drawn whole and clipped, so that its ends keep their shape.
static void draw_bar(const Menu *m, const Row *row, const Part *part) {
    const box whole = {part->pos, part->size};
    const int axis = whole.size.y > whole.size.x ? AXIS_Y : AXIS_X;
    const gr_vec2 empty = oriented(axis, along(whole.size, axis) * (1 - row->fill), 0);
    const box full = box_meet(
        (box){gr_add(whole.centre, gr_xy(-empty.x / 2, empty.y / 2)), gr_sub(whole.size, empty)},
        (box){part->clip_pos, part->clip_size});
    const coat fill = coat_of(row, part, skin_coat(&theme()->fill_image, theme()->fill));
    skin_draw(whole, skin_coat(&theme()->bar_image, theme()->frame), m->look.corner / 2);
    gr_draw_push();
    gr_draw_clip(full.centre, full.size);
    if (row->fill > 0)
        skin_draw(whole, row->disabled ? skin_faint(fill) : fill, m->look.corner / 2);
    gr_draw_pop();
    gr_text style = style_of(&m->look, ink_of(row, m->look.text), whole.centre.x, whole.centre.y,
                             GR_ALIGN_CENTER);
    style.size = fminf(style.size, 0.75f * whole.size.y);
    if (row->label[0]) draw_fitted(style, whole.size.x, row->label);
}

void draw_part(const Menu *m, int index, bool has_focus) {
    const Row *row = menu_row(m, index);
    const Part *part = menu_part(m, index);
    if (row_is_box(row)) draw_box(&m->look, row, part, has_focus);
    if (row->kind == ROW_TEXT) draw_text(m, row, part);
    if (row->kind == ROW_IMAGE) draw_image(row, part);
    if (row->kind == ROW_BAR) draw_bar(m, row, part);
}
