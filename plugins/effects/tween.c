// Tweens. A value of any kind is moved as up to four numbers.
#include "effects.h"

#include <float.h>

#define TWEEN_FIELDS(F)                 \
    F(id, target, {0})                  \
    F(id, caller, {0})                  \
    F(text(64), path, "")               \
    F(text(GR_NAME_MAX + 1), event, "") \
    F(array(f64, 4), from, {0})         \
    F(array(f64, 4), to, {0})           \
    F(f64, time, 0)                     \
    F(f32, seconds, 0)                  \
    F(i32, easing, 0)                   \
    F(i32, repeats, 0)                  \
    F(bool, yoyo, false)                \
    F(bool, backwards, false)           \
    F(bool, begun, false)               \
    F(bool, over, false)
GR_FIELDS(Tween, TWEEN_FIELDS);

#define TWEENS_FIELDS(F) F(list(struct(Tween)), all, {0})
GR_FIELDS(Tweens, TWEENS_FIELDS);

// What a path leads to: a field of some kind, floats of the object itself, or its angle.
typedef struct place {
    gr_kind kind;
    float *member;
    bool is_angle;
} place;

static place find_place(gr_id target, const char *path) {
    gr_kind kind = gr_field_kind(target, path);
    gr_object *o = kind == GR_KIND_NONE ? gr_edit(target) : NULL;
    if (!o) return (place){.kind = kind};
    if (strcmp(path, "angle") == 0) return (place){GR_KIND_F32, .is_angle = true};
    const struct {
        const char *path;
        gr_kind kind;
        float *at;
    } members[] = {{"pos", GR_KIND_VEC2, &o->pos.x},      {"pos.x", GR_KIND_F32, &o->pos.x},
                   {"pos.y", GR_KIND_F32, &o->pos.y},     {"scale", GR_KIND_VEC2, &o->scale.x},
                   {"scale.x", GR_KIND_F32, &o->scale.x}, {"scale.y", GR_KIND_F32, &o->scale.y}};
    for (size_t i = 0; i < sizeof members / sizeof *members; i++)
        if (strcmp(path, members[i].path) == 0)
            return (place){members[i].kind, .member = members[i].at};
    return (place){.kind = GR_KIND_NONE};
}

static bool is_number(uint32_t kind) { return kind >= GR_KIND_I8 && kind <= GR_KIND_F64; }

static void split(gr_value v, double parts[4]) {
    if (v.kind == GR_KIND_VEC2)
        memcpy(parts, (double[]){v.as.vec2.x, v.as.vec2.y}, 2 * sizeof *parts);
    else if (v.kind == GR_KIND_COLOR)
        memcpy(parts, (double[]){v.as.color.r, v.as.color.g, v.as.color.b, v.as.color.a},
               4 * sizeof *parts);
    else
        parts[0] = v.kind >= GR_KIND_F32  ? v.as.f
                   : v.kind >= GR_KIND_U8 ? (double)v.as.u
                                          : (double)v.as.i;
}

static double within(double x, double low, double high) { return x > low ? fmin(x, high) : low; }

// An easing that overshoots stops at the end of an integer's range.
static double fit(double x, gr_kind kind) {
    static const double highest[] = {INT8_MAX,  INT16_MAX,  INT32_MAX,  9e18,
                                     UINT8_MAX, UINT16_MAX, UINT32_MAX, 18e18};
    if (kind >= GR_KIND_F32) return kind == GR_KIND_F64 ? x : within(x, -FLT_MAX, FLT_MAX);
    double high = highest[kind - GR_KIND_I8];
    return within(floor(x + 0.5), kind >= GR_KIND_U8 ? 0 : -high - 1, high);
}

static gr_value join(const double parts[4], gr_kind kind) {
    if (kind == GR_KIND_VEC2)
        return gr_value_vec2(
            gr_xy((float)fit(parts[0], GR_KIND_F32), (float)fit(parts[1], GR_KIND_F32)));
    if (kind != GR_KIND_COLOR) return gr_value_f64(fit(parts[0], kind));
    return gr_value_color(
        (gr_color){(uint8_t)fit(parts[0], GR_KIND_U8), (uint8_t)fit(parts[1], GR_KIND_U8),
                   (uint8_t)fit(parts[2], GR_KIND_U8), (uint8_t)fit(parts[3], GR_KIND_U8)});
}

static gr_value read_place(const Tween *t, place p) {
    if (p.is_angle) return gr_value_f32(gr_angle_of(t->target));
    if (!p.member) return gr_get_value(t->target, t->path, GR_KIND_NONE);
    return p.kind == GR_KIND_VEC2 ? gr_value_vec2(*(gr_vec2 *)p.member) : gr_value_f32(*p.member);
}

static void write_place(const Tween *t, place p, gr_value v) {
    if (p.is_angle)
        gr_set_angle(t->target, (float)v.as.f);
    else if (!p.member)
        gr_set_value(t->target, t->path, v);
    else if (p.kind == GR_KIND_VEC2)
        *(gr_vec2 *)p.member = v.as.vec2;
    else
        *p.member = (float)v.as.f;
}

static bool can_move(gr_kind kind) {
    return is_number(kind) || kind == GR_KIND_VEC2 || kind == GR_KIND_COLOR;
}

int tween_find(gr_id target, const char *path, bool stop) {
    if (!gr_system(Tweens) || (stop && !gr_may_change("gr_tween_stop"))) return 0;
    int found = 0;
    gr_list all = gr_system(Tweens)->all;
    for (int i = 0; i < gr_list_count(all); i++) {
        Tween *t = gr_list_at(Tween, all, i);
        if (t->over || !gr_same(t->target, target) || (path && strcmp(t->path, path) != 0))
            continue;
        found++;
        if (stop) t->over = true;
    }
    return found;
}

bool tween_start(const gr_tweening *given, size_t size) {
    gr_tweening asked;
    argument_take(&asked, given, size);
    Tween t = {.target = gr_is_null(asked.target) ? gr_self() : asked.target,
               .caller = gr_self(),
               .time = asked.delay > 0 ? -asked.delay : 0,
               .seconds = asked.seconds > 0 ? asked.seconds : 0,
               .easing = (int)asked.easing,
               .repeats = asked.repeats,
               .yoyo = asked.yoyo};
    if (!gr_may_change("gr_tween") || !gr_alive(t.target) ||
        !argument_keep_text(t.path, asked.path, "the path") ||
        !argument_keep_text(t.event, asked.event, "the event"))
        return false;
    gr_kind kind = find_place(t.target, t.path).kind;
    if (kind == GR_KIND_NONE) {
        gr_get_value(t.target, t.path, GR_KIND_NONE); // which logs the mistake
        return false;
    }
    if (!can_move(kind) || (is_number(kind) ? !is_number(asked.to.kind) : asked.to.kind != kind)) {
        gr_warn("cannot tween \"%s\" of %s: it and `to` must both be numbers, vec2s or colours",
                t.path, gr_type_of(t.target));
        return false;
    }
    split(asked.to, t.to);
    if (!argument_finite(t.to[0] + t.to[1] + asked.seconds + asked.delay, "gr_tween")) return false;
    tween_find(t.target, t.path, true);
    *gr_list_push(Tween, gr_system(Tweens)->all) = t;
    return true;
}

// Returns whether it has come to its end.
static bool advance(Tween *t, place p, float dt) {
    const double slack = 1e-5; // Sixty steps of 1/60 s are not quite a second.
    t->time += dt;
    if (t->time <= slack) return false;
    if (!t->begun) split(read_place(t, p), t->from);
    t->begun = true;
    bool lapped = t->time >= t->seconds - slack;
    float along = lapped ? 1 : (float)(t->time / t->seconds);
    double eased = ease_at(t->easing, t->backwards ? 1 - along : along), parts[4];
    for (int i = 0; i < 4; i++) parts[i] = t->from[i] * (1 - eased) + t->to[i] * eased;
    write_place(t, p, join(parts, p.kind));
    if (!lapped || !t->repeats) return lapped;
    t->repeats -= t->repeats > 0;
    t->time -= t->seconds;
    t->backwards = t->yoyo && !t->backwards;
    return false;
}

// One that has ended while its caller is away stays, without a path, until it can send its event.
static bool owes_event(const Tween *t) { return t->over && !t->path[0] && t->event[0]; }

static void send_event(Tween *t) {
    if (!t->event[0]) return;
    t->path[0] = '\0';
    if (gr_is_away(t->caller)) return;
    const Tween ended = *t;
    t->event[0] = '\0';
    gr_send(ended.caller, ended.event, ended.target);
}

static void drop_ended(gr_list all) {
    int kept = 0;
    for (int i = 0; i < gr_list_count(all); i++)
        if (!gr_list_at(Tween, all, i)->over || owes_event(gr_list_at(Tween, all, i)))
            *gr_list_at(Tween, all, kept++) = *gr_list_at(Tween, all, i);
    gr_list_resize(all, kept);
}

// An event may start a tween, which moves the list, and which first moves in the next frame.
static void tweens_update(Tweens *tweens, float dt) {
    int count = gr_list_count(tweens->all);
    for (int i = 0; i < count; i++) {
        Tween *t = gr_list_at(Tween, tweens->all, i);
        if (owes_event(t)) {
            send_event(t);
            continue;
        }
        const gr_object *object = gr_read(t->target);
        if (!object && gr_is_away(t->target)) continue;
        place p = find_place(t->target, t->path);
        t->over |= !gr_alive(t->target) || !can_move(p.kind);
        const float pace = object ? pace_of(object->group) : 1;
        if (t->over || pace == 0 || !advance(t, p, dt * pace)) continue;
        t->over = true;
        send_event(t);
    }
    if (count) drop_ended(tweens->all);
}

GR_SYSTEM(Tweens, .name = "gr.tweens", .order = -700, .update = tweens_update);
