// The player. While `graft dev` runs, change the speed or the colour below, and save.
#include <graft/graft.h>

#define PLAYER_FIELDS(F)                  \
    F(f32, speed, 340)                    \
    F(color, color, {110, 220, 190, 255}) \
    F(vec2, velocity, {0, 0})
GR_FIELDS(Player, PLAYER_FIELDS);

static float held(gr_key_code key, gr_key_code other) {
    return gr_key_down(key) || gr_key_down(other) ? 1.0f : 0.0f;
}

static bool player_init(gr_object *self, Player *player) {
    (void)player;
    self->scale = gr_xy(44, 44);
    self->collider.size = gr_xy(34, 34);
    return true;
}

static void player_update(gr_object *self, Player *player, float dt) {
    gr_vec2 keys = {held(GR_KEY_RIGHT, GR_KEY_D) - held(GR_KEY_LEFT, GR_KEY_A),
                    held(GR_KEY_DOWN, GR_KEY_S) - held(GR_KEY_UP, GR_KEY_W)};
    gr_vec2 wanted = gr_mul(gr_normalize(keys), player->speed);
    player->velocity = gr_add(player->velocity, gr_mul(gr_sub(wanted, player->velocity), 12 * dt));

    gr_vec2 next = gr_add(self->pos, gr_mul(player->velocity, dt));
    gr_vec2 half = gr_mul(self->scale, 0.5f);
    self->pos.x = gr_clamp(next.x, half.x, gr_screen_size().x - half.x);
    self->pos.y = gr_clamp(next.y, half.y, gr_screen_size().y - half.y);
}

static void player_hit(gr_object *self, Player *player, const gr_object *other) {
    if (!gr_is(other, "Spark")) return;
    player->velocity = gr_mul(gr_normalize(gr_sub(self->pos, other->pos)), 900);
    gr_post("hurt");
}

static void player_draw(const gr_object *self, const Player *player) {
    gr_draw_layer(1);
    gr_draw_ellipse(self->pos, self->scale, player->color);
    gr_vec2 gaze = gr_add(self->pos, gr_mul(player->velocity, 0.02f));
    gr_draw_ellipse(gr_add(gaze, gr_xy(-7, -3)), gr_xy(7, 12), gr_rgb(0x141a2e));
    gr_draw_ellipse(gr_add(gaze, gr_xy(7, -3)), gr_xy(7, 12), gr_rgb(0x141a2e));
}

GR_TYPE(Player, .group = 1, .init = player_init, .update = player_update, .draw = player_draw,
        .collision_enter = player_hit);

GR_PLUGIN("player") { gr_register(Player); }
