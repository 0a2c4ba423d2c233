// The calls of data.h in the SDK.
#include "core/api/api.h"

void api_gr_field_info_of_(gr_id id, const char *path, gr_field_info *to, size_t size) {
    gr_field_info found = {.description = "", .file = ""};
    the_data->access_field_info(api_game, id, path ? path : "", &found);
    gr_copy_struct(to, size, &found, sizeof found);
}

const char *api_gr_variant_of(gr_id id) {
    const entity found = scene_entity(&api_game->scene, id);
    return found.class ? found.class->name : "";
}

const char *api_gr_base_of(const char *variant) {
    const class_info *class = class_find(&api_game->world.classes, GR_ROLE_TYPE, variant);
    return class && class->layout->base ? class->layout->base : "";
}

const char *api_gr_type_file(const char *name) {
    for (gr_role role = 0; (int)role < ROLE_COUNT; role++) {
        const class_info *class = class_find(&api_game->world.classes, role, name);
        if (class && class->file) return class->file;
    }
    return "";
}

bool api_gr_read_data(gr_id id, const char *path, const char *file) {
    return api_may_change("gr_read_data") &&
           the_data->access_read_data(api_game, id, path ? path : "", file ? file : "");
}

const void *api_gr_asset_bytes(const char *name, size_t *size) {
    problem why;
    size_t count = 0;
    const void *bytes =
        the_data->access_asset_bytes(api_game, api_gr_asset_path(name), &count, &why);
    if (!bytes) api_mistake("assets/%s: %s", name ? name : "", why.text);
    if (size) *size = count;
    return bytes;
}
