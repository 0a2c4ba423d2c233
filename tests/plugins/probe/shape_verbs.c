// Orders for shape.h, and for what collision.h has of shapes and contacts.
//
// A shape is a kind, or the points of a polygon. Numbers are answered to three decimal places.
#include "probe.h"

#include <math.h>

enum { FOUND_MAX = 64 };

static const char *const kinds[] = {"box", "circle", "capsule", "polygon"};

static gr_id first(const order *o) { return word_id(o->words[1]); }
static gr_id second(const order *o) { return word_id(o->words[2]); }

// Adding zero turns -0 into 0.
static double rounded(float x) { return round(x * 1000.0) / 1000 + 0.0; }

static void answer_vec2(order *o, const char *name, gr_vec2 v) {
    answer(o, "%s%g,%g", name, rounded(v.x), rounded(v.y));
}

static gr_shape shape_from(const order *o, int word) {
    gr_shape made = {.kind = GR_SHAPE_BOX};
    while (made.kind < GR_SHAPE_POLYGON && strcmp(o->words[word], kinds[made.kind]) != 0)
        made.kind++;
    for (; strchr(o->words[word], ',') && !strchr(o->words[word], '='); word++)
        made.points[made.count++] = word_vec2(o->words[word]);
    made.kind = (gr_shape_kind)word_int(word_option(o, "kind", "0")) + made.kind;
    made.count += word_int(word_option(o, "more", "0"));
    return made;
}

static gr_hull hull_from(const order *o) {
    return gr_hull_at(shape_from(o, 1), word_vec2(word_option(o, "at", "0")),
                      word_vec2(word_option(o, "size", "0")),
                      word_float(word_option(o, "angle", "0")));
}

static void do_outline(order *o) {
    const gr_shape shape = gr_shape_of(first(o));
    answer(o, "%s", kinds[shape.kind]);
    for (int i = 0; i < shape.count; i++) answer_vec2(o, "", shape.points[i]);
}

static void do_hull(order *o) {
    const gr_hull hull = gr_hull_of(first(o));
    for (int i = 0; i < hull.count; i++) answer_vec2(o, "", hull.points[i]);
    if (hull.radius > 0) answer(o, "radius %g", rounded(hull.radius));
}

static void do_pose(order *o) {
    answer_vec2(o, "", gr_read(first(o))->pos);
    answer(o, "%g", rounded(gr_angle_of(first(o))));
}

static void do_attach(order *o) {
    answer_bool(o, gr_attach(first(o), word_vec2(o->words[2]), word_float(o->words[3])));
}

static void do_attachment(order *o) {
    const gr_attachment found = gr_attachment_of(first(o));
    if (!found.attached) return;
    answer_vec2(o, "", found.offset);
    answer(o, "%g", rounded(found.angle));
}

static void do_overlap(order *o) {
    gr_id ids[FOUND_MAX];
    const int count = gr_query_shape(hull_from(o), (gr_filter){0}, ids, FOUND_MAX);
    for (int i = 0; i < count; i++) answer_id(o, ids[i]);
}

static void do_cast(order *o) {
    gr_hit hit;
    if (!gr_cast_shape(hull_from(o), word_vec2(word_option(o, "by", "0")), (gr_filter){0}, &hit, 1))
        return;
    answer_id(o, hit.id);
    answer_vec2(o, "at ", hit.pos);
    answer_vec2(o, "normal ", hit.normal);
    answer(o, "fraction %g", rounded(hit.fraction));
}

static void do_contact(order *o) {
    const gr_contact c = gr_contact_of(first(o), second(o));
    if (!c.touching) return;
    answer_vec2(o, "normal ", c.normal);
    answer(o, "depth %g", rounded(c.depth));
    answer_vec2(o, "at ", c.pos);
    if (c.impulse != 0) answer(o, "impulse %g", rounded(c.impulse));
}

static void do_report(order *o) {
    gr_report_contact(first(o), second(o),
                      (gr_contact){.normal = word_vec2(word_option(o, "normal", "0")),
                                   .pos = word_vec2(word_option(o, "at", "0")),
                                   .impulse = word_float(word_option(o, "impulse", "0")),
                                   .touching = strcmp(o->words[3], "apart") != 0});
}

static void do_track(order *o) {
    const gr_track track = gr_track_of(first(o));
    answer_vec2(o, "", track.min[0]);
    answer_vec2(o, "", track.max[0]);
    answer_vec2(o, "jump ", track.jump[0]);
}

static void do_shape(order *o) { answer_bool(o, gr_set_shape(first(o), shape_from(o, 2))); }
static void do_turn(order *o) { gr_set_angle(first(o), word_float(o->words[2])); }
static void do_angle(order *o) { answer(o, "%g", rounded(gr_angle_of(first(o)))); }
static void do_extent(order *o) { answer_vec2(o, "", gr_read(first(o))->collider.size); }
static void do_detach(order *o) { gr_detach(first(o)); }

const verb shape_verbs[] = {
    {"turn", do_turn},
    {"angle", do_angle},
    {"shape", do_shape},
    {"outline", do_outline},
    {"extent", do_extent},
    {"hull", do_hull},
    {"pose", do_pose},
    {"attach", do_attach},
    {"attachment", do_attachment},
    {"detach", do_detach},
    {"overlap", do_overlap},
    {"cast", do_cast},
    {"contact", do_contact},
    {"report", do_report},
    {"track", do_track},
    {NULL, NULL},
};
