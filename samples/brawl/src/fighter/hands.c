// All that the one button does: it punches, lifts, takes hold of a rope, aims and throws.
#include "fighter.h"

static const float CHARGE_SECONDS = 0.5f, PUNCH_KICK = 270, PUNCH_DAMAGE = 7, LIFT_MASS = 40;

void hands_open(Fighter *fighter, gr_vec2 velocity) {
    gr_delete(fighter->grip);
    gr_send(fighter->load, "thrown", velocity);
    fighter->load = gr_no_id();
    fighter->charge = 0;
}

static gr_id nearest(gr_vec2 point, float reach, int group) {
    gr_id ids[8], best = gr_no_id();
    gr_filter filter = {.groups = GR_GROUP(group), .except = gr_self()};
    float least = INFINITY;
    for (int i = find_within(point, reach, filter, ids, 8); i--;) {
        float distance = gr_distance(point, gr_read(ids[i])->pos);
        if (distance >= least || gr_attachment_of(ids[i]).attached) continue;
        least = distance;
        best = ids[i];
    }
    return best;
}

static void lift(const gr_object *self, Fighter *fighter, gr_id thing) {
    float height = (FIGHTER_SIZE.y + gr_read(thing)->collider.size.y) / 2 + 4;
    gr_set_owner(thing, self->id);
    gr_attach(thing, gr_xy(0, -height), 0);
    gr_send(thing, "lifted");
    fighter->load = thing;
    play_at("lift", self->pos, 1);
}

static void reach_out(const gr_object *self, Fighter *fighter) {
    gr_vec2 fist = gr_add(self->pos, gr_xy(24 * fighter->facing, 4));
    gr_id rival = nearest(fist, 22, GROUP_FIGHTERS), thing = nearest(fist, 32, GROUP_THINGS);
    if (!gr_alive(rival) && gr_alive(thing) && gr_get_f32(thing, "rigid.mass") <= LIFT_MASS) {
        lift(self, fighter, thing);
        return;
    }
    fighter->swing = SWING_SECONDS;
    play_at("throw", self->pos, 0.6f);
    gr_vec2 kick = {PUNCH_KICK * fighter->facing, 0};
    strike(rival, kick, PUNCH_DAMAGE);
    strike(thing, gr_mul(kick, 1.6f), 0);
}

static bool catch_rope(const gr_object *self, Fighter *fighter) {
    gr_vec2 hands = gr_add(self->pos, gr_xy(0, -FIGHTER_SIZE.y / 2));
    const gr_object *link = gr_read(nearest(hands, 26, GROUP_ROPES));
    if (!link) return false;
    fighter->grip = gr_joint_create((gr_joint){.kind = GR_JOINT_ROPE,
                                               .a = link->id,
                                               .b = self->id,
                                               .anchor = link->pos,
                                               .anchor_b = hands,
                                               .length = 6});
    play_at("lift", self->pos, 1);
    return true;
}

// Four keys cannot aim well, so a throw goes for the nearest rival that is roughly ahead.
static gr_vec2 aim(gr_vec2 from, const Fighter *fighter, float speed) {
    if (fighter->rigid.drop) return gr_normalize(gr_xy(fighter->facing, 1.2f));
    gr_vec2 best = {500 * fighter->facing, 0};
    gr_id rivals[PLAYERS];
    for (int i = gr_find_all((gr_filter){.type = "Fighter", .except = gr_self()}, rivals, PLAYERS);
         i--;) {
        gr_vec2 way = gr_sub(gr_read(rivals[i])->pos, from);
        if (way.x * fighter->facing > 0.6f * gr_abs(way.y) && gr_length(way) < gr_length(best))
            best = way;
    }
    float flight = gr_length(best) / speed;
    best.y -= gr_min(GRAVITY * flight * flight / 2, 0.7f * gr_abs(best.x));
    return gr_normalize(best);
}

static void wind_up(const gr_object *self, Fighter *fighter, float dt) {
    fighter->charge = gr_approach(fighter->charge, 1, dt / CHARGE_SECONDS);
    float mass = gr_get_f32(fighter->load, "rigid.mass");
    float speed = gr_lerp(620, 1100, fighter->charge) * (1 - mass / 110);
    fighter->aim = aim(gr_read(fighter->load)->pos, fighter, speed);
    if (holds(fighter->player, USE)) return;
    hands_open(fighter, gr_mul(fighter->aim, speed));
    fighter->swing = SWING_SECONDS;
    play_at("throw", self->pos, 1);
}

void hands_update(gr_object *self, Fighter *fighter, float dt) {
    const int player = fighter->player;
    if (gr_alive(fighter->load)) {
        if (fighter->charge > 0 || taps(player, USE)) wind_up(self, fighter, dt);
        return;
    }
    fighter->charge = 0;
    if (gr_alive(fighter->grip)) {
        if (taps(player, DROP)) gr_delete(fighter->grip);
        return;
    }
    bool falling = fighter->footing == 0 && fighter->rigid.velocity.y > -300;
    if (falling && holds(player, USE) && catch_rope(self, fighter)) return;
    if (taps(player, USE) && fighter->swing == 0) reach_out(self, fighter);
}
