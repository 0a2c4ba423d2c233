#include "frame.h"

void frame_run(game *g, float fraction) {
    // 1. Time: one fixed step.
    time_advance(&g->time);
    render_remember(g);

    // 2. Input: the states of keys, and the events of the window and devices.
    input_update(g);

    // 3. Update: the systems, the scene, and then the objects by group and age.
    scene_update(g);

    // 4. Final update, the dead included. Colliders take their places after it.
    scene_final_update(g);
    collision_place_all(g);

    // 5. Collision: enter, stay and exit.
    collision_update(g);

    // 6. Render.
    if (fraction >= 0) render_present(g, fraction);

    // 7. Events: the dead are freed, timers fire, requests are carried out, the scene changes.
    event_step(g);
}
