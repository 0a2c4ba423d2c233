#include "skin.h"

#include "../common/image.h"

// The four lines that cut one side in three.
typedef struct cuts {
    int in_image[4];
    float on_screen[4];
} cuts;

// On whole units, so that no seam shows. In a box that is too small, the borders shrink.
static cuts cuts_of(box b, int axis, int pixels, int border) {
    const float start = roundf(box_start(b, axis)), end = roundf(box_end(b, axis));
    if (2 * border >= pixels) border = (pixels - 1) / 2;
    const float edge =
        floorf(fminf((float)border * look_spacing(theme()->image_scale) + 0.5f, (end - start) / 2));
    return (cuts){{0, border, pixels - border, pixels}, {start, start + edge, end - edge, end}};
}

static void draw_nine(box b, coat c) {
    const asset file = asset_named(c.image);
    const image *from = image_get(&file, theme()->smooth ? IMAGE_SMOOTH : 0);
    if (!from->texture.bits) {
        image_draw(from, (gr_quad){.pos = b.centre, .size = b.size}, c.tint);
        return;
    }
    const int side = from->width < from->height ? from->width : from->height;
    const int border = c.border > 0 && c.border <= IMAGE_SIDE_MAX ? c.border : side / 3;
    const cuts x = cuts_of(b, AXIS_X, from->width, border),
               y = cuts_of(b, AXIS_Y, from->height, border);
    for (int i = 0; i < 9; i++) {
        const int u = i % 3, v = i / 3;
        const box piece = box_between(gr_xy(x.on_screen[u], y.on_screen[v]),
                                      gr_xy(x.on_screen[u + 1], y.on_screen[v + 1]));
        const gr_region region = {x.in_image[u], y.in_image[v], x.in_image[u + 1] - x.in_image[u],
                                  y.in_image[v + 1] - y.in_image[v]};
        if (piece.size.x > 0 && piece.size.y > 0)
            image_draw(from, (gr_quad){.pos = piece.centre, .size = piece.size, .region = region},
                       c.tint);
    }
}

coat skin_faint(coat c) {
    c.color = faded(c.color, 0.4f);
    c.tint = faded(c.tint, 0.4f);
    return c;
}

void skin_draw(box b, coat c, float corner) {
    if (c.image[0])
        draw_nine(b, c);
    else
        draw_plate(b, corner, c.color);
}

void skin_draw_choosable(const Look *look, box b, coat c, bool has_focus, bool is_disabled) {
    const coat focus = skin_coat(&theme()->focus_image, look->accent);
    const float rim = fmaxf(roundf(look->size / 6), 1);
    if (is_disabled) c = skin_faint(c);
    if (!has_focus || focus.image[0]) {
        skin_draw(b, c, look->corner);
        if (has_focus) skin_draw(b, focus, look->corner);
        return;
    }
    skin_draw(b, focus, look->corner);
    if (c.is_own || c.image[0]) skin_draw(box_inset(b, rim), c, look->corner - rim);
}
