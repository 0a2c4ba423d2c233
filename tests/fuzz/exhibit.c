// An Exhibit shows the asset "fuzzed.json" as a sheet, and a Hall shows "fuzzed.map" as a map.
// A Mobile is a polygon with a shape of each other kind attached, which all ask about one another.
#include <graft/graft.h>
#include <graft/sprite.h>
#include <graft/tilemap.h>

#define EXHIBIT_FIELDS(F) F(struct(gr_animation), animation, {0})
GR_FIELDS(Exhibit, EXHIBIT_FIELDS);

static void exhibit_update(gr_object *self, Exhibit *exhibit, float dt) {
    (void)self;
    gr_animate(&exhibit->animation, (gr_clip){.image = "fuzzed.json", .tag = "run"}, 40 * dt);
}

static void exhibit_draw(const gr_object *self, const Exhibit *exhibit) {
    gr_draw_sprite((gr_sprite){"fuzzed.json", self->pos, .frame = exhibit->animation.frame});
}

GR_TYPE(Exhibit, .update = exhibit_update, .draw = exhibit_draw);

#define HALL_FIELDS(F) F(id, map, {0}) F(i32, solids, 0)
GR_FIELDS(Hall, HALL_FIELDS);

static void hall_update(gr_object *self, Hall *hall, float dt) {
    (void)self, (void)dt;
    gr_map_solid found[8];
    if (gr_is_null(hall->map)) hall->map = gr_map_create((gr_map){.file = "fuzzed.map"});
    hall->solids = gr_map_solids(gr_xy(-64, -64), gr_xy(64, 64), found, 8);
}

GR_TYPE(Hall, .update = hall_update);

GR_NO_FIELDS(Mobile);

static bool mobile_init(gr_object *self, Mobile *mobile) {
    (void)mobile;
    self->collider.size = gr_xy(12, 6);
    if (!gr_is_null(self->owner)) return true;
    gr_set_shape(self->id, (gr_shape){GR_SHAPE_POLYGON, 3, {{0, 0}, {9, 0}, {0, 9}}});
    gr_check_groups(self->group, self->group, true);
    gr_id last = self->id;
    for (gr_shape_kind kind = GR_SHAPE_BOX; kind < GR_SHAPE_POLYGON; kind++) {
        last = gr_create((gr_spawn){.type = "Mobile", .owner = last});
        gr_set_shape(last, (gr_shape){.kind = kind});
        gr_attach(last, gr_xy(4, 1), 0.5f);
    }
    return true;
}

static void mobile_update(gr_object *self, Mobile *mobile, float dt) {
    (void)mobile, (void)dt;
    gr_hit hits[4];
    gr_cast_shape(gr_hull_of(self->id), gr_xy(9, 9), (gr_filter){0}, hits, 4);
    gr_contact_of(self->id, self->owner);
}

GR_TYPE(Mobile, .group = 20, .init = mobile_init, .update = mobile_update);

GR_PLUGIN("exhibit") {
    gr_register(Exhibit);
    gr_register(Hall);
    gr_register(Mobile);
}
