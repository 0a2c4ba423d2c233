#include "shared.h"

static void lamp_update(gr_object *self, Lamp *lamp, float dt) {
    (void)self, (void)dt;
    lamp->flaps_seen = gr_fields(Moth, gr_find("moth"))->flaps;
    gr_emit("seen", (bool)true, (char)1, 2u, 3L, 4.5, gr_rgb(0x010203), (gr_vec2){0}.x, "text");
}

GR_TYPE(Lamp, .group = 3, .update = lamp_update);

GR_PLUGIN("two_languages") {
    gr_register(Moth);
    gr_register(Lamp);
}
