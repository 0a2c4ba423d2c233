// The cutscene in the king's room. In the map, it lies where the hero is to stand.
#include "vault.h"

#include <graft/camera.h>
#include <graft/sequence.h>

#define AUDIENCE_FIELDS(F) F(struct(gr_sequence), story, {0}) F(id, king, {0})
GR_FIELDS(Audience, AUDIENCE_FIELDS);

// Returns whether the actor is there.
static bool walk(const gr_sequence *story, gr_id id, gr_vec2 goal, float dt) {
    gr_object *actor = gr_edit(id);
    if (!actor) return true;
    const gr_vec2 way = gr_sub(goal, actor->pos);
    const bool arrives = story->skipping || gr_length(way) <= 40 * dt;
    actor->pos = arrives ? goal : gr_add(actor->pos, gr_mul(gr_normalize(way), 40 * dt));
    gr_set(id, "animation.frame", !arrives && fmod(story->time, 0.3) > 0.15);
    return arrives;
}

static void audience_update(gr_object *self, Audience *audience, float dt) {
    const gr_object *hero = gr_read(gr_find("Hero"));
    gr_sequence *story = &audience->story;
    if (!hero) return;
    if (gr_same(on_stage(), self->id) && gr_action_tapped(swing)) gr_sequence_skip(story);

    GR_SEQUENCE(story, dt) {
        GR_WAIT_UNTIL(absent, same_room(hero->pos, self->pos) && !gr_alive(on_stage()));
        give_stage(self->id);
        GR_WAIT_UNTIL(enter, walk(story, hero->id, self->pos, dt));
        GR_WAIT(look, 1);
        gr_emit("say", "\"Who drips on my carpet?\"");
        GR_WAIT_UNTIL(approach, walk(story, audience->king, gr_sub(self->pos, gr_xy(0, 40)), dt));
        GR_WAIT(glare, 1.5f);
        gr_emit("say", "\"The crown? Come and take it!\"");
        gr_camera_shake(3, 0.6f);
        play("blast.wav");
        GR_WAIT(roar, 1);
        give_stage(gr_no_id());
    }
}

static void audience_draw(const gr_object *self, const Audience *audience) {
    (void)self, (void)audience;
}

GR_TYPE(Audience, .group = GROUP_STORY, .update = audience_update, .draw = audience_draw);

GR_PLUGIN("audience") { gr_register(Audience); }
