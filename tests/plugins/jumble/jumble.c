// In each frame the pieces drift, and a few take another form. The checks come when they are
// placed.
#include "jumble.h"

#include <math.h>

piece pieces[PIECES];

/// What the first of each pair has been told of the second.
static struct {
    bool touching;
    uint64_t frame; ///< of its last callback
} told[PIECES][PIECES];

static gr_vec2 any_vec(float low, float high) {
    const float x = gr_random(low, high);
    return gr_xy(x, gr_random(low, high));
}

// Its points lie on an ellipse that is off its centre, and run either way round.
static gr_shape any_polygon(gr_vec2 size) {
    gr_shape made = {.kind = GR_SHAPE_POLYGON, .count = gr_random_int(3, GR_POLYGON_MAX)};
    const float step = (gr_random_int(0, 1) ? 2.0f : -2.0f) * GR_PI / (float)made.count;
    const gr_vec2 centre = any_vec(-10, 10);
    for (int i = 0; i < made.count; i++) {
        const float angle = ((float)i + gr_random(0, 0.8f)) * step;
        made.points[i] =
            gr_add(centre, gr_xy(size.x / 2 * gr_cos(angle), size.y / 2 * gr_sin(angle)));
    }
    return made;
}

outline outline_any(int form) {
    outline made = {.form = form, .shape.kind = (gr_shape_kind)(form / 2)};
    made.pos = any_vec(-50, 50);
    made.collider.size = any_vec(2, 50);
    if (!gr_random_int(0, 7)) made.collider.size.y = made.collider.size.x;
    if (gr_random_int(0, 1)) made.collider.offset = any_vec(-15, 15);
    if (made.shape.kind == GR_SHAPE_POLYGON) made.shape = any_polygon(made.collider.size);
    if (form % 2) made.angle = gr_random_int(0, 7) ? gr_random(-10, 10) : GR_PI / 2;
    return made;
}

static void change(piece *p, bool anew) {
    outline *o = &p->outline;
    gr_object *self = gr_edit(p->id);
    if (anew) {
        *o = outline_any(gr_random_int(0, FORMS - 1));
        self->collider = o->collider;
        HOLDS(gr_set_shape(p->id, o->shape));
    }
    self->pos = o->pos = gr_add(o->pos, any_vec(-4, 4));
    if (o->form % 2 && gr_random_int(0, 1)) o->angle += gr_random(-0.5f, 0.5f);
    gr_set_angle(p->id, o->angle);
    p->figure = outline_figure(o);
}

#define PIECE_FIELDS(F) F(i32, index, 0)
GR_FIELDS(Piece, PIECE_FIELDS);

static void tell(const Piece *self, const gr_object *other, bool before, bool after) {
    const int index = gr_fields(Piece, other->id)->index;
    HOLDS(told[self->index][index].touching == before);
    told[self->index][index].touching = after;
    told[self->index][index].frame = gr_frame();
}

static void piece_enter(gr_object *self, Piece *it, const gr_object *other) {
    (void)self, tell(it, other, false, true);
}

static void piece_stay(gr_object *self, Piece *it, const gr_object *other) {
    (void)self, tell(it, other, true, true);
}

static void piece_exit(gr_object *self, Piece *it, const gr_object *other) {
    (void)self, tell(it, other, true, false);
}

GR_TYPE(Piece, .collision_enter = piece_enter, .collision_stay = piece_stay,
        .collision_exit = piece_exit);

// Going by the depth along the normal parts them, and no shorter way does.
static void check_contact(gr_contact c, const figure *difference) {
    const spot out = {(double)c.normal.x * c.depth, (double)c.normal.y * c.depth};
    NEAR(hypot((double)c.normal.x, c.normal.y), 1, 1e-6);
    NEAR(model_distance(difference, out), 0, HAIR);
    NEAR(model_distance(difference, (spot){0, 0}), -c.depth, HAIR);
}

static void check_pair(int i, int k) {
    const piece *a = &pieces[i], *b = &pieces[k];
    const figure difference = model_difference(&a->figure, &b->figure);
    const gr_contact c = gr_contact_of(a->id, b->id);
    const bool touching = told[i][k].touching;
    HOLDS(touching == told[k][i].touching && (!touching || told[i][k].frame == gr_frame()));
    HOLDS(c.touching == touching);
    if (!tally_answer(CONTACT, a->outline.form, b, &difference, (spot){0, 0}, touching)) return;
    check_contact(c, &difference);
    const spot pos = {c.pos.x, c.pos.y};
    NEAR(fmax(model_distance(&a->figure, pos), c.depth), c.depth, 0.02);
    NEAR(fmax(model_distance(&b->figure, pos), c.depth), c.depth, 0.02);
}

static void check_hull(const piece *p) {
    const gr_hull h = gr_hull_of(p->id);
    NEAR(h.radius, p->figure.radius, HAIR);
    for (int i = 0; i < h.count; i++) {
        const gr_vec2 a = h.points[i], b = h.points[(i + 1) % h.count],
                      c = h.points[(i + 2) % h.count];
        NEAR(model_distance(&p->figure, (spot){a.x, a.y}), -h.radius, HAIR);
        HOLDS(h.count < 3 || (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x));
    }
}

GR_NO_FIELDS(Jumble);

static void jumble_enter(Jumble *jumble) {
    (void)jumble;
    gr_check_groups(0, 0, true);
    for (int i = 0; i < PIECES; i++) {
        pieces[i].id = gr_create((gr_spawn){.type = "Piece"});
        gr_fields(Piece, pieces[i].id)->index = i;
        change(&pieces[i], true);
    }
}

static void jumble_update(Jumble *jumble, float dt) {
    (void)jumble, (void)dt;
    for (int i = 0; i < PIECES; i++) change(&pieces[i], !gr_random_int(0, 5));
    gr_after(gr_self(), 0, "check");
}

static void jumble_event(Jumble *jumble, const gr_event *event) {
    (void)jumble, (void)event;
    for (int i = 0; i < PIECES; i++) {
        check_hull(&pieces[i]);
        for (int k = 0; k < i; k++) check_pair(i, k);
    }
    queries_check();
}

static void jumble_exit(Jumble *jumble) {
    (void)jumble;
    for (int i = 0; i < PIECES * PIECES; i++) HOLDS(!told[i / PIECES][i % PIECES].touching);
    tally_report();
}

GR_SCENE(Jumble, .enter = jumble_enter, .update = jumble_update, .event = jumble_event,
         .exit = jumble_exit);

GR_PLUGIN("jumble") {
    gr_register(Piece);
    gr_register(Jumble);
}
