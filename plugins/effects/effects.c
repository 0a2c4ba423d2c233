#include "effects.h"

GR_PLUGIN("gr.effects") {
    static const gr_effects_table table = {particles_burst, ease_at,       tween_start,
                                           tween_find,      fade_to_scene, fade_is_leaving};
    gr_provide(GR_EFFECTS_SERVICE, GR_EFFECTS_VERSION, &table, sizeof table);
    gr_register(Particles);
    gr_register(Tweens);
    gr_register(Fade);
}
