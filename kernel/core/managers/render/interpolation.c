// Where things are drawn: between their places at the start of the latest frame, and at its end.
#include "core/managers/render/render.h"

#include <string.h>

static void make_room(render_manager *render) {
    while (render->before.count < render->world->slots.count)
        *array_push(&render->before) = gr_xy(NAN, NAN);
}

void render_remember(render_manager *render) {
    pose_remember(render->world);
    const gr_view first = render->views[0];
    const gr_vec2 off_centre = gr_sub(first.camera.pos, gr_mul(render->screen_size, 0.5f));
    render->has_scrolled = off_centre.x != 0 || off_centre.y != 0 || first.size.x > 0;
    if (!render->window && !render->has_scrolled) return;
    for (int i = 0; i < GR_VIEW_COUNT; i++) render->cameras_before[i] = render->views[i].camera;
    render->scene_is_new = false;
    make_room(render);
    for (const group *in = render->world->groups; in < render->world->groups + GR_GROUP_COUNT; in++)
        for (object *o = group_first(in), *end = group_end(in); o != end;
             o = world_step(render->world, o))
            if (!object_is_freed(o)) render->before.at[id_slot(o->public.id)] = o->public.pos;
}

void render_mark_still(render_manager *render) {
    if (!render->has_scrolled) return;
    make_room(render);
    for (const group *in = render->world->groups; in < render->world->groups + GR_GROUP_COUNT;
         in++) {
        for (object *o = group_first(in), *end = group_end(in); o != end;
             o = world_step(render->world, o)) {
            if (object_is_freed(o)) continue;
            const gr_vec2 was = render->before.at[id_slot(o->public.id)];
            const bool still = was.x == o->public.pos.x && was.y == o->public.pos.y;
            o->public.flags_ = (uint8_t)((o->public.flags_ & ~OBJECT_STILL) | still * OBJECT_STILL);
        }
    }
}

void render_snap(render_manager *render, const object *self) {
    pose_snap(render->world, self);
    if (!render->window && !render->has_scrolled) return;
    make_room(render);
    render->before.at[id_slot(self->public.id)] = self->public.pos;
}

void render_reset_camera(render_manager *render) {
    render->scene_is_new = true;
    memset(render->views, 0, sizeof render->views);
    render_set_camera(render, 0, (gr_camera){.pos = gr_mul(render->screen_size, 0.5f)});
}

void render_set_camera(render_manager *render, int view, gr_camera camera) {
    const gr_camera kept = {.pos = camera.pos, .zoom = camera.zoom == 0 ? 1 : camera.zoom};
    render->views[view].camera = kept;
    if (camera.cut || render->scene_is_new) render->cameras_before[view] = kept;
}

void render_set_view(render_manager *render, int index, gr_view view) {
    const gr_camera given = view.camera;
    const bool shows = view.size.x > 0 && view.size.y > 0;
    const bool has_camera = given.pos.x != 0 || given.pos.y != 0 || given.zoom != 0;
    if (!shows) view = (gr_view){0};
    // A view that is read and set again keeps the box that it has offline.
    if (view.player && render_is_private(render, index) && view.size.x == render->screen_size.x &&
        view.size.y == render->screen_size.y) {
        view.pos = render->views[index].pos;
        view.size = render->views[index].size;
    }
    if (!index) view = (gr_view){view.pos, view.size, render->views->camera, .player = view.player};
    render->views[index] = view;
    if (index ? shows : has_camera) render_set_camera(render, index, given);
}

static bool is_between_frames(const render_manager *render) {
    return render->calls->mode == MODE_DRAWING && render->fraction < 1;
}

static gr_vec2 on_the_way(gr_vec2 from, gr_vec2 to, float fraction) {
    gr_vec2 at = {gr_lerp(from.x, to.x, fraction), gr_lerp(from.y, to.y, fraction)};
    return isfinite(at.x + at.y) ? at : to;
}

static gr_camera camera_of(const render_manager *render, int view) {
    gr_camera from = render->cameras_before[view], to = render->views[view].camera;
    // There is none before the first scene, when overlays and systems may already draw.
    if (to.zoom == 0) return (gr_camera){.pos = gr_mul(render->screen_size, 0.5f), .zoom = 1};
    if (!is_between_frames(render) || from.zoom == 0) return to;
    return (gr_camera){.pos = on_the_way(from.pos, to.pos, render->fraction),
                       .zoom = gr_lerp(from.zoom, to.zoom, render->fraction)};
}

// The view that is drawn as view 0.
static int first_view(const render_manager *render) {
    for (int i = 0; render->calls->mode == MODE_DRAWING && i < GR_VIEW_COUNT; i++)
        if (render_is_private(render, i) && render->views[i].player == render->viewer) return i;
    return 0;
}

int render_current_view(const render_manager *render) {
    const int drawn = render->calls->mode == MODE_DRAWING ? render->queue.world_pen.style.view : 0;
    return drawn ? drawn : first_view(render);
}

gr_view render_view(const render_manager *render, int index) {
    const bool is_first = !index;
    if (is_first) index = first_view(render);
    gr_view view = render->views[index];
    if (render_is_private(render, index) || (is_first && view.size.x == 0)) {
        if (is_first) view = (gr_view){.player = view.player};
        view.pos = gr_mul(render->screen_size, 0.5f);
        view.size = render->screen_size;
    }
    if (view.size.x > 0) view.camera = camera_of(render, index);
    return view;
}

static pose between(pose from, pose to, float fraction) {
    const float turned = from.angle == to.angle ? 0 : remainderf(to.angle - from.angle, 2 * GR_PI);
    return (pose){on_the_way(from.pos, to.pos, fraction), to.angle - turned * (1 - fraction)};
}

pose render_pose(const render_manager *render, const object *self) {
    const uint32_t slot = id_slot(self->public.id);
    const turn_row *turn = pose_turn(render->world, self);
    const pose now = {self->public.pos, turn ? turn->angle : 0};
    if (!is_between_frames(render)) return now;
    if (self->public.flags_ & OBJECT_ATTACHED && !self->public.dead &&
        slot < render->attached.count)
        return render->attached.at[slot];
    if (slot >= render->before.count || self->public.flags_ & OBJECT_WAITING) return now;
    return between((pose){render->before.at[slot], turn ? turn->was : 0}, now, render->fraction);
}

// Each sits on its owner as that is drawn, so it neither lags nor cuts the corner of a swing.
void render_follow(render_manager *render) {
    world *w = render->world;
    if (!is_between_frames(render)) return;
    const object_array *attached = pose_list_attached(w, NULL);
    if (attached->count) array_resize(&render->attached, w->slots.count);
    for (size_t i = 0; i < attached->count; i++) {
        const gr_object *o = &attached->at[i]->public;
        const attachment_row *row = pose_attachment(w, attached->at[i]);
        render->attached.at[id_slot(o->id)] =
            pose_on(render_pose(render, world_get(w, o->owner)),
                    between(row->was, row->on_owner, render->fraction));
    }
}
