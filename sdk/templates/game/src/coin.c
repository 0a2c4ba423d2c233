// A coin. It tells whoever listens that it was collected, and knows nothing of the score.
#include <graft/graft.h>

#define COIN_FIELDS(F) \
    F(i32, worth, 1)   \
    F(f32, age, 0)
GR_FIELDS(Coin, COIN_FIELDS);

static bool coin_init(gr_object *self, Coin *coin) {
    (void)coin;
    self->collider.size = self->scale;
    return true;
}

static void coin_update(gr_object *self, Coin *coin, float dt) {
    (void)self;
    coin->age += dt;
}

static void coin_hit(gr_object *self, Coin *coin, const gr_object *other) {
    if (gr_is(other, "Player") && gr_delete(self->id)) gr_post("collected", coin->worth);
}

static void coin_draw(const gr_object *self, const Coin *coin) {
    gr_vec2 size = gr_mul(self->scale, gr_clamp(coin->age * 6, 0, 1));
    gr_draw_ellipse(self->pos, gr_mul(size, 1.7f), gr_rgba(0xffd166, 24));
    size.x *= 0.25f + 0.75f * gr_abs(gr_cos(coin->age * 3));
    gr_draw_ellipse(self->pos, size, gr_rgb(0xe0a030));
    gr_draw_ellipse(self->pos, gr_mul(size, 0.72f), gr_rgb(0xffd166));
}

GR_TYPE(Coin, .group = 2, .init = coin_init, .update = coin_update, .draw = coin_draw,
        .collision_enter = coin_hit);

GR_PLUGIN("coin") { gr_register(Coin); }
