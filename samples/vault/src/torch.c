// A torch on the wall.
#include "vault.h"

GR_NO_FIELDS(Torch);

static void torch_draw(const gr_object *self, const Torch *torch) {
    (void)torch;
    float flare = flicker(self->pos.x);
    gr_draw_layer(LAYER_UNLIT);
    draw_art("torch", (gr_sprite){.pos = self->pos, .frame = flare > 0});
    // From inside the wall, it would light the room behind that too.
    gr_draw_light((gr_light){.pos = {self->pos.x + 0.5f * flare, self->pos.y + 12},
                             .radius = 160,
                             .color = gr_rgb(FLAME),
                             .brightness = 1.5f + 0.1f * flare,
                             .falloff = 4.5f,
                             .softness = 3});
}

GR_TYPE(Torch, .draw = torch_draw);

GR_PLUGIN("torch") { gr_register(Torch); }
