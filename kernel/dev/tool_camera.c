#include "dev/tool_camera.h"

#include "core/game.h"

typedef struct cameras {
    gr_camera now, before;
} cameras;

// The game's camera is state. It is away only while a picture is drawn, when nothing can change,
// copy or hash the state, and a fault in drawing comes back here too.
static cameras exchange(const tool_camera *c, session *s, cameras with) {
    render_manager *render = (render_manager *)&session_game(s)->render;
    if (!c->file) return with;
    const cameras former = {render->views[c->view].camera, render->cameras_before[c->view]};
    render->views[c->view].camera = with.now;
    render->cameras_before[c->view] = with.before;
    return former;
}

// The tool may choose another camera while it draws, so each works on a copy.
void tool_camera_present(const tool_camera *c, session *s, float fraction) {
    const tool_camera used = *c;
    const cameras own = exchange(&used, s, (cameras){used.camera, used.camera});
    session_present(s, fraction);
    exchange(&used, s, own);
}

bool tool_camera_screenshot(const tool_camera *c, session *s, bitmap *into, problem *why) {
    const tool_camera used = c ? *c : (tool_camera){0};
    const cameras own = exchange(&used, s, (cameras){used.camera, used.camera});
    const bool painted = session_screenshot(s, into, why);
    exchange(&used, s, own);
    return painted;
}
