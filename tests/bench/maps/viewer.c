// The scenes "small" and "large" show the middle of the map of that name.
#include <graft/graft.h>
#include <graft/tilemap.h>

static void show(const char *file) {
    gr_map_info info = gr_map_get_info(gr_map_create((gr_map){.file = file}));
    gr_set_camera((gr_camera){.pos = gr_mul(info.max, 0.5f)});
}

GR_NO_FIELDS(Small);
GR_NO_FIELDS(Large);

static void small_enter(Small *scene) { (void)scene, show("small.tmx"); }
static void large_enter(Large *scene) { (void)scene, show("large.tmx"); }

GR_SCENE(Small, .name = "small", .enter = small_enter);
GR_SCENE(Large, .name = "large", .enter = large_enter);

GR_PLUGIN("viewer") {
    gr_register(Small);
    gr_register(Large);
}
