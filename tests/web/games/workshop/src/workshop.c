// A game that its test edits while it plays. A shader paints its left half, and an image its right.
// Space takes a coin, and the key of the edition's number runs its bug.
#include <graft/graft.h>
#include <graft/shader.h>
#include <graft/sprite.h>

#define EDITION 1
#define BUG (void)0

#define PAINT_FIELDS(F) F(f32, strength, 1)
GR_FIELDS(Paint, PAINT_FIELDS);

#define WORKSHOP_FIELDS(F) F(i32, coins, 0) F(i32, frames, 0)
GR_FIELDS(Workshop, WORKSHOP_FIELDS);

static void workshop_update(Workshop *workshop, float dt) {
    (void)dt;
    static bool told;
    workshop->frames++;
    if (gr_key_tapped(GR_KEY_SPACE)) gr_log("coin %d.", ++workshop->coins);
    if (gr_key_tapped(GR_KEY_1 + EDITION - 1)) BUG;
    if (!told)
        gr_log("edition %d has %d coins, in frame %d of %d.", EDITION, workshop->coins,
               workshop->frames, (int)gr_frame());
    told = true;
}

static void workshop_draw(const Workshop *workshop) {
    (void)workshop;
    if (strstr(gr_notice(), "not_declared")) gr_warn("the error is shown");
    gr_draw_on_screen(true);
    gr_draw_sprite((gr_sprite){.image = "wall.png", .pos = {300, 150}, .size = {200, 300}});
    gr_draw_shader("paint.glsl", Paint, &gr_defaults(Paint));
    gr_draw_rect(gr_xy(100, 150), gr_xy(200, 300), gr_rgb(0xffffff));
}

GR_SCENE(Workshop, .update = workshop_update, .draw = workshop_draw);

GR_PLUGIN("workshop") { gr_register(Workshop); }
