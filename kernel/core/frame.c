#include "core/frame.h"

#include "core/state/damage.h"

static void begin_step(game *g, const char *name) { call_note(&g->calls, NOTE_STEP, .text = name); }

// For a state that other code has left: an earlier build, or an earlier version of the game.
static void catch_up(game *g) {
    if (g->events.wired_code != g->code) event_rewire(&g->events);
    g->events.wired_code = g->code;
    const gr_value versions[] = {gr_value_i32(g->state_version), gr_value_i32(g->version)};
    if (g->state_version != g->version)
        event_emit_with_rooms(&g->events, (message){"gr.patched", versions, 2});
    g->state_version = g->version;
}

void frame_run(game *g, float fraction) {
    // 1. Time: one fixed step, of which each group gets its share.
    begin_step(g, "time");
    time_advance(&g->time);
    g->scene.frame_scales = g->scene.scales;
    event_scale_timers(&g->events);
    pose_prune(&g->world);
    render_remember(&g->render);
    report_open(&g->collision.reports);

    // 2. Input: the states of keys, and the events of the window and devices.
    begin_step(g, "input");
    catch_up(g);
    input_update(&g->input);

    // 3. Update: the systems, the scene, and then the objects by group and age.
    begin_step(g, "update");
    scene_update(&g->scene);

    // 4. Final update, the dead included. What is attached then follows, and colliders are placed.
    begin_step(g, "final update");
    scene_final_update(&g->scene, g->events.dead.count > 0);
    damage_check(g);
    pose_follow(&g->world, NULL);
    collision_place_all(&g->collision);

    // 5. Collision: enter, stay and exit.
    begin_step(g, "collision");
    collision_update(&g->collision);
    pose_follow(&g->world, NULL);

    // 6. Render.
    begin_step(g, "render");
    render_mark_still(&g->render);
    if (fraction >= 0) render_present(&g->render, fraction);

    // 7. Events: the dead are freed, timers fire, requests are carried out, the scene changes.
    begin_step(g, "events");
    event_step(&g->events);
    damage_check(g);
}
