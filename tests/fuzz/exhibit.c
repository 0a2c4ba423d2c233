// An Exhibit shows the asset "fuzzed.json" as a sheet, and a Hall shows "fuzzed.map" as a map.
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

GR_PLUGIN("exhibit") {
    gr_register(Exhibit);
    gr_register(Hall);
}
