// 300 short texts, all on the screen. In the scene Changing each has a new size in every frame.
#include <graft/graft.h>
#include <graft/text.h>

#include <math.h>

static void draw_labels(float swing) {
    for (int row = 0, i = 0; row < 25; row++) {
        for (int column = 0; column < 12; column++, i++) {
            gr_text style = {.pos = {(float)(55 + 106 * column), (float)(24 + 30 * row)},
                             .size = 20 + swing * sinf((float)gr_frame() * 0.11f + (float)i),
                             .align = GR_ALIGN_CENTER};
            gr_draw_textf(style, "Hit %d", 7 * i);
        }
    }
}

GR_NO_FIELDS(Fixed);
GR_NO_FIELDS(Changing);

static void fixed_draw(const Fixed *scene) {
    (void)scene;
    draw_labels(0);
}

static void changing_draw(const Changing *scene) {
    (void)scene;
    draw_labels(10);
}

GR_SCENE(Fixed, .draw = fixed_draw);
GR_SCENE(Changing, .draw = changing_draw);

GR_PLUGIN("labels") {
    gr_register(Fixed);
    gr_register(Changing);
}
