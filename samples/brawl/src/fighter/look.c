// How a fighter is drawn.
#include "fighter.h"

// The offset is that of a fighter who stands upright and faces right.
static void draw_paw(const gr_object *self, const Fighter *fighter, gr_vec2 offset, gr_vec2 size) {
    offset.x *= fighter->facing;
    gr_vec2 pos = gr_add(self->pos, gr_rotate(offset, gr_angle_of(self->id)));
    gr_draw_ellipse(pos, gr_add(size, gr_xy(4, 4)), gr_rgb(INK));
    gr_draw_ellipse(pos, size, gr_rgb(CAST[fighter->player].color));
}

static void draw_paws(const gr_object *self, const Fighter *fighter) {
    float step = gr_sin(fighter->stride);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        gr_vec2 foot = {side * (7 - 7 * step), 21 - 4 * gr_max(side * step, 0)};
        draw_paw(self, fighter, foot, gr_xy(11, 6));
        if (gr_alive(fighter->load) || gr_alive(fighter->grip) || fighter->crowned)
            draw_paw(self, fighter, gr_xy(side * (fighter->crowned ? 24.0f : 13.0f), -26),
                     gr_xy(8, 8));
    }
    float punch = gr_ease(GR_EASE_IN, fighter->swing / SWING_SECONDS), fist = 8 + 8 * punch;
    if (fighter->swing > 0) draw_paw(self, fighter, gr_xy(16 + 22 * punch, 4), gr_xy(fist, fist));
}

static void draw_aim(const Fighter *fighter) {
    for (int dot = 0; dot < 1 + (int)(4 * fighter->charge); dot++) {
        gr_vec2 pos =
            gr_add(gr_drawn_pos(fighter->load), gr_mul(fighter->aim, 36 + 15 * (float)dot));
        gr_draw_ellipse(pos, gr_xy(11, 11), gr_rgb(INK));
        gr_draw_ellipse(pos, gr_xy(7, 7), gr_rgb(fighter->charge == 1 ? GOLD : CREAM));
    }
}

static void draw_pointer(gr_vec2 tip, float size, gr_color color) {
    const gr_vertex corners[] = {
        {{0, 0}, {0, 0}, color}, {{-size, -size}, {0, 0}, color}, {{size, -size}, {0, 0}, color}};
    gr_draw_mesh((gr_mesh){.vertices = corners, .vertex_count = 3, .pos = tip});
}

void fighter_draw(const gr_object *self, const Fighter *fighter) {
    face look = fighter->crowned                            ? FACE_HAPPY
                : fighter->dazed > 0                        ? FACE_DAZED
                : fighter->charge > 0 || fighter->swing > 0 ? FACE_FIERCE
                                                            : FACE_CALM;
    float stretch =
        fighter->stretch + 0.025f * gr_sin(5 * (float)gr_time() + (float)fighter->player);
    draw_animal(fighter->player, look,
                (gr_sprite){.pos = gr_add(self->pos, gr_xy(0, -22 * stretch)),
                            .size = {64 * (1 - stretch), 88 * (1 + stretch)},
                            .angle = fighter->rigid.velocity.x / 2500,
                            .flip_x = fighter->facing < 0});
    draw_paws(self, fighter);
    if (fighter->crowned)
        draw_art("crown", (gr_sprite){.pos = gr_add(self->pos, gr_xy(0, -34 - 50 * stretch))});

    gr_draw_layer(LAYER_SPARKS);
    if (fighter->charge > 0 && gr_alive(fighter->load)) draw_aim(fighter);
    if (fighter->player == gr_local_player() && !fighter->waiting) {
        draw_pointer(gr_add(self->pos, gr_xy(0, -45)), 15, gr_rgb(INK));
        draw_pointer(gr_add(self->pos, gr_xy(0, -49)), 9, gr_rgb(CREAM));
    }
}
