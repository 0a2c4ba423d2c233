// Graft's side: a scene for each piece of work.
#include "work.h"

#include <graft/graft.h>
#include <graft/physics.h>

#define CRATE_FIELDS(F) F(struct(gr_rigid), rigid, {.friction = BOX_FRICTION})
GR_FIELDS(Crate, CRATE_FIELDS);

static bool stays_awake;

static void crate_update(gr_object *self, Crate *crate, float dt) {
    (void)dt;
    gr_simulate(self, &crate->rigid);
}

GR_TYPE(Crate, .update = crate_update);

static gr_rigid *make(float x, float y, float width) {
    const gr_id id = gr_create((gr_spawn){.type = "Crate", .pos = {x, y}});
    gr_edit(id)->collider.size = gr_xy(width, BOX_SIDE);
    return &gr_fields(Crate, id)->rigid;
}

static void add(float x, float y) { make(x, y, BOX_SIDE)->stays_awake = stays_awake; }

static void build(int pyramids, int rows, bool awake) {
    stays_awake = awake;
    gr_check_groups(0, 0, true);
    gr_set_gravity(gr_xy(0, GRAVITY));
    make(0, (float)BOX_SIDE / 2, FLOOR_WIDTH)->fixed = true;
    for (int i = 0; i < pyramids; i++) work_pyramid(rows, (float)(i * (rows + 2) * BOX_SIDE), add);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STACKS(Name, ...)                   \
    GR_NO_FIELDS(Name);                     \
    static void enter_##Name(Name *scene) { \
        (void)scene;                        \
        build(__VA_ARGS__);                 \
    }                                       \
    GR_SCENE(Name, .enter = enter_##Name)
// NOLINTEND(bugprone-macro-parentheses)

STACKS(Tall, 1, TALL_ROWS, true);
STACKS(Awake, LOW_PYRAMIDS, LOW_ROWS, true);
STACKS(Asleep, LOW_PYRAMIDS, LOW_ROWS, false);

GR_PLUGIN("stacks") {
    gr_register(Crate);
    gr_register(Tall);
    gr_register(Awake);
    gr_register(Asleep);
}
