// Backgrounds: a plate of one colour, or an image that is cut in nine so that its corners keep
// their shape.
#ifndef MENU_SKIN_H
#define MENU_SKIN_H

#include "geometry.h"
#include "theme.h"

typedef struct coat {
    const char *image; ///< or ""
    int border;
    gr_color color; ///< of the plate
    gr_color tint;  ///< of the image
    bool is_own;    ///< the game has chosen it, so the focus must leave it to be seen
} coat;

/// The theme's image if it has one, and otherwise that colour.
static inline coat skin_coat(const Skin *skin, gr_color color) {
    return (coat){skin->file, skin->border, color, gr_rgb(0xffffff), false};
}

/// As what is disabled has it.
coat skin_faint(coat c);

void skin_draw(box b, coat c, float corner);
void skin_draw_choosable(const Look *look, box b, coat c, bool has_focus, bool is_disabled);

#endif
