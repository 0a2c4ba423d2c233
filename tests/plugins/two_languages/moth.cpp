#include "shared.h"

#include <string>

static void moth_update(gr_object *self, Moth *moth, float) {
    moth->flaps++;
    moth->phase = PHASE_MOTH;
    *gr_list_push(float, moth->trail) = self->pos.x;
    gr_set(self->id, "song", (std::string(moth->song) + "!").c_str());
    gr_emit("flapped", true, moth->flaps, 0.5f, self->pos, self->id, "text");
}

GR_TYPE(Moth, .group = 2, .update = moth_update);
