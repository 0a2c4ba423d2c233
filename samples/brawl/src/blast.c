// A bomb's blast, which flings every body near it.
#include "brawl.h"

#define BLAST_FIELDS(F) F(f32, reach, 130) F(f32, kick, 720) F(f32, damage, 28) F(f32, faded, 0)
GR_FIELDS(Blast, BLAST_FIELDS);

static bool blast_init(gr_object *self, Blast *blast) {
    gr_id caught[48];
    gr_filter bodies = {.groups = SOLID_GROUPS | GR_GROUP(GROUP_ROPES)};
    for (int i = find_within(self->pos, blast->reach, bodies, caught, 48); i--;) {
        gr_vec2 away = gr_sub(gr_read(caught[i])->pos, self->pos);
        float share = gr_max(1 - 0.6f * gr_length(away) / blast->reach, 0.2f);
        strike(caught[i], gr_mul(gr_normalize(away), blast->kick * share), blast->damage * share);
        if (share > 0.7f) gr_send(caught[i], "scorched");
    }
    gr_burst((gr_particles){.pos = self->pos,
                            .count = 40,
                            .speed = 620,
                            .drag = 5,
                            .seconds = 0.7f,
                            .size = 54,
                            .color = gr_rgb(GOLD),
                            .end_color = gr_rgb(RED),
                            .layer = LAYER_SPARKS});
    play_at("blast", self->pos, 1);
    gr_camera_shake(12, 0.45f);
    return true;
}

static void blast_update(gr_object *self, Blast *blast, float dt) {
    blast->faded += 4 * dt;
    if (blast->faded >= 1) gr_delete(self->id);
}

static void blast_draw(const gr_object *self, const Blast *blast) {
    float width = 2 * blast->reach * gr_ease(GR_EASE_OUT_CUBIC, blast->faded);
    gr_draw_layer(LAYER_SPARKS);
    gr_draw_ellipse_outline(self->pos, gr_xy(width, width), 30 * gr_max(1 - blast->faded, 0),
                            gr_rgb(CREAM));
}

GR_TYPE(Blast, .init = blast_init, .update = blast_update, .draw = blast_draw);

GR_PLUGIN("blast") { gr_register(Blast); }
