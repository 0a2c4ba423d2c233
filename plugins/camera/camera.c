// The service gr.camera. Its contract is in include/graft/camera.h.
#include "../common/argument.h"
#include "../common/noise.h"

#include <graft/camera.h>

#include <math.h>

#define RIG_FIELDS(F)        \
    F(id, scene, {0})        \
    F(vec2, pos, {0, 0})     \
    F(bool, aimed, false)    \
    F(id, target, {0})       \
    F(vec2, offset, {0, 0})  \
    F(vec2, slack, {0, 0})   \
    F(f32, lag, 0)           \
    F(vec2, min, {0, 0})     \
    F(vec2, max, {0, 0})     \
    F(f32, zoom_from, 1)     \
    F(f32, zoom_to, 1)       \
    F(f32, zoom_progress, 1) \
    F(f32, zoom_rate, 0)     \
    F(f32, shake, 0)         \
    F(f32, shake_decay, 0)
GR_FIELDS(Rig, RIG_FIELDS);

// A further view's rig is an object, so that a game with one view has no more state than it needs.
#define FOLLOWER "gr.camera.follower"
#define FOLLOWER_FIELDS(F) F(i32, view, 0) F(struct(Rig), rig, {0})
GR_FIELDS(Follower, FOLLOWER_FIELDS);

static float zoom_of(const Rig *rig) {
    float t = rig->zoom_progress;
    return t >= 1 ? rig->zoom_to : gr_lerp(rig->zoom_from, rig->zoom_to, t * t * (3 - 2 * t));
}

static float confine(float centre, float half, float min, float max) {
    if (!(min < max)) return centre;
    return max - min < 2 * half ? (min + max) / 2 : gr_clamp(centre, min + half, max - half);
}

static gr_vec2 confined(const Rig *rig, int view, gr_vec2 pos) {
    gr_vec2 half = gr_mul(gr_get_view(view).size, 0.5f / zoom_of(rig));
    return gr_xy(confine(pos.x, half.x, rig->min.x, rig->max.x),
                 confine(pos.y, half.y, rig->min.y, rig->max.y));
}

static float beyond(float distance, float slack) {
    return distance - gr_clamp(distance, -slack / 2, slack / 2);
}

// `share` is how much of the way it goes.
static void pursue(Rig *rig, gr_vec2 slack, float share) {
    const gr_object *target = gr_read(rig->target);
    if (!rig->aimed || (!target && !gr_is_null(rig->target))) return;
    gr_vec2 way = gr_sub(target ? gr_add(target->pos, rig->offset) : rig->offset, rig->pos);
    if (isfinite(way.x + way.y))
        rig->pos =
            gr_add(rig->pos, gr_mul(gr_xy(beyond(way.x, slack.x), beyond(way.y, slack.y)), share));
}

// Limits hold the shake too, lest it show what lies beyond a map's edge, unless they leave it no
// room either way.
static gr_vec2 shaken(const Rig *rig, int view) {
    uint32_t frame = (uint32_t)gr_frame();
    gr_vec2 jolt = gr_mul(gr_xy(noise_at(1, frame), noise_at(2, frame)), rig->shake);
    gr_vec2 reach = {rig->shake, rig->shake}, pos = gr_add(rig->pos, jolt);
    gr_vec2 room = gr_sub(confined(rig, view, gr_add(rig->pos, reach)),
                          confined(rig, view, gr_sub(rig->pos, reach)));
    return fmaxf(room.x, room.y) < rig->shake / 2 ? pos : confined(rig, view, pos);
}

static void apply(Rig *rig, int view, bool cut) {
    gr_view shown = gr_get_view(view);
    rig->pos = confined(rig, view, rig->pos);
    shown.camera = (gr_camera){.pos = shaken(rig, view), .zoom = zoom_of(rig), .cut = cut};
    if (view)
        gr_set_view(view, shown);
    else
        gr_set_camera(shown.camera);
}

// It shares the first rig's limits and shake, and keeps its view's zoom. Null if that is not in
// use.
static Rig *rig_of(Follower *follower, const Rig *first) {
    Rig *rig = &follower->rig;
    const gr_view shown = gr_get_view(follower->view);
    rig->min = first->min;
    rig->max = first->max;
    rig->shake = first->shake;
    rig->zoom_to = shown.camera.zoom;
    return shown.size.x > 0 ? rig : NULL;
}

static int find_followers(Follower *followers[GR_VIEW_COUNT]) {
    gr_id ids[GR_VIEW_COUNT];
    const int count = gr_find_all((gr_filter){.type = FOLLOWER}, ids, GR_VIEW_COUNT);
    for (int i = 0; i < count; i++) followers[i] = gr_fields(Follower, ids[i]);
    return count;
}

static Rig *further_rig(int view, const Rig *first) {
    if (view < 0 || view >= GR_VIEW_COUNT || gr_get_view(view).size.x == 0) {
        gr_warn("gr_camera_follow is given view %d, which gr_set_view has not set", view);
        return NULL;
    }
    Follower *followers[GR_VIEW_COUNT];
    for (int i = find_followers(followers); i--;)
        if (followers[i]->view == view) return rig_of(followers[i], first);
    Follower *made = gr_fields(Follower, gr_create((gr_spawn){.type = FOLLOWER}));
    if (made) made->view = view;
    return made ? rig_of(made, first) : NULL;
}

// Null if the call is a mistake. `sum` is that of its numbers.
static Rig *take_rig(const char *call, float sum) {
    if (!gr_may_change(call)) return NULL;
    if (!isfinite(sum)) {
        gr_warn("%s is given a number that is NaN or infinite", call);
        return NULL;
    }
    Rig *rig = gr_system(Rig);
    if (gr_same(rig->scene, gr_scene_id())) return rig;
    gr_camera camera = gr_get_camera();
    *rig = (Rig){
        .scene = gr_scene_id(), .pos = camera.pos, .zoom_to = camera.zoom, .zoom_progress = 1};
    return rig;
}

static void follow(const gr_follow *given, size_t size) {
    gr_follow f;
    argument_take(&f, given, size);
    Rig *rig =
        take_rig("gr_camera_follow", f.offset.x + f.offset.y + f.slack.x + f.slack.y + f.lag);
    if (rig && f.view) rig = further_rig(f.view, rig);
    if (!rig) return;
    bool cuts = f.cut || !rig->aimed;
    rig->aimed = true;
    rig->target = f.target;
    rig->offset = f.offset;
    rig->slack = gr_xy(gr_abs(f.slack.x), gr_abs(f.slack.y));
    rig->lag = f.lag;
    if (!cuts) return;
    pursue(rig, gr_xy(0, 0), 1);
    apply(rig, f.view, true);
}

static void limit(gr_vec2 min, gr_vec2 max) {
    Rig *rig = take_rig("gr_camera_limit", min.x + min.y + max.x + max.y);
    if (!rig) return;
    rig->min = min;
    rig->max = max;
    apply(rig, 0, false);
}

static void zoom(float to, float seconds) {
    Rig *rig = take_rig("gr_camera_zoom", to + seconds);
    if (rig && to <= 0) gr_warn("gr_camera_zoom needs a zoom above 0");
    if (!rig || to <= 0 || (to == rig->zoom_to && seconds > 0)) return;
    rig->zoom_from = zoom_of(rig);
    rig->zoom_to = to;
    rig->zoom_progress = seconds > 0 ? 0 : 1;
    rig->zoom_rate = seconds > 0 ? 1 / seconds : 0;
    if (seconds > 0) return;
    // The limits of the former zoom may have held it away from its target.
    pursue(rig, rig->slack, 1);
    apply(rig, 0, false);
}

static void shake(float pixels, float seconds) {
    Rig *rig = take_rig("gr_camera_shake", pixels + seconds);
    if (!rig || pixels < rig->shake || seconds <= 0) return;
    rig->shake = pixels;
    rig->shake_decay = pixels / seconds;
}

static void advance(Rig *rig, int view, float dt) {
    pursue(rig, rig->slack, rig->lag > 0 ? dt / (dt + rig->lag / 2) : 1);
    apply(rig, view, false);
}

static void rig_update(Rig *rig, float dt) {
    if (!gr_same(rig->scene, gr_scene_id())) return;
    rig->zoom_progress = gr_clamp(rig->zoom_progress + rig->zoom_rate * dt, 0, 1);
    advance(rig, 0, dt);
    Follower *followers[GR_VIEW_COUNT];
    for (int i = find_followers(followers); i--;)
        if (rig_of(followers[i], rig)) advance(&followers[i]->rig, followers[i]->view, dt);
    rig->shake = gr_clamp(rig->shake - rig->shake_decay * dt, 0, rig->shake);
}

static void follower_draw(const gr_object *self, const Follower *follower) {
    (void)self, (void)follower;
}

GR_TYPE(Follower, .name = FOLLOWER, .draw = follower_draw);
GR_SYSTEM(Rig, .name = "gr.camera", .order = 900, .final_update = rig_update);

GR_PLUGIN("gr.camera") {
    static const gr_camera_table table = {follow, limit, zoom, shake};
    gr_provide(GR_CAMERA_SERVICE, GR_CAMERA_VERSION, &table, sizeof table);
    gr_register(Rig);
    gr_register(Follower);
}
