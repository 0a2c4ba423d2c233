// The calls of collision.h in the SDK, and the searches of object.h.
#include "core/api/api.h"

#include <math.h>

static bool take_filter(const gr_filter *given, size_t size, filter *made, const char *call_name) {
    gr_filter copy;
    problem why;
    if (!api_take(&copy, sizeof copy, given, size, call_name)) return false;
    return filter_compile(&api_game->world, &copy, made, &why) || api_mistake("%s", why.text);
}

static bool may_query(gr_vec2 a, gr_vec2 b, const void *results, int capacity,
                      const char *call_name) {
    if (isnan(a.x) || isnan(a.y) || isnan(b.x) || isnan(b.y))
        return api_mistake("%s is given a NaN", call_name);
    if (capacity <= 0) return false;
    return results || api_mistake("%s is given nowhere to write", call_name);
}

int api_gr_find_(const gr_filter *given, size_t size, gr_id *ids, int capacity) {
    filter f;
    if (!take_filter(given, size, &f, "gr_find_all")) return 0;
    return filter_find(&api_game->world, &f, ids, capacity);
}

uint64_t api_gr_type_changes(const char *type) {
    const class_table *classes = &api_game->world.classes;
    uint32_t index;
    return type && map_get(&classes->by_name[GR_ROLE_TYPE], type, &index)
               ? classes->all.at[index].changes
               : 0;
}

void api_gr_check_groups(int a, int b, bool on) {
    const char *name = "gr_check_groups";
    if (api_may_change(name) && api_check_group(a, name) && api_check_group(b, name))
        collision_check_groups(&api_game->collision, a, b, on);
}

bool api_gr_groups_checked(int a, int b) {
    const char *name = "gr_groups_checked";
    return api_check_group(a, name) && api_check_group(b, name) &&
           api_game->collision.matrix[a] >> b & 1;
}

void api_gr_place_collider(gr_id id) {
    object *self = world_get_alive(&api_game->world, id);
    if (!self || !api_may_change("gr_place_collider")) return;
    track_keep(&api_game->collision.tracks, self);
    collision_place(&api_game->collision, self);
}

void api_gr_track_of_(gr_id id, gr_track *track, size_t size) {
    const object *self = world_get_alive(&api_game->world, id);
    const bool playing = api_game->calls.mode == MODE_PLAYING;
    const gr_track found =
        self ? track_read(&api_game->collision.tracks, self, playing) : (gr_track){0};
    gr_copy_struct(track, size, &found, sizeof found);
}

int api_gr_query_box_(gr_vec2 centre, gr_vec2 size, const gr_filter *given, size_t filter_size,
                      gr_id *ids, int capacity) {
    filter f;
    if (!may_query(centre, size, ids, capacity, "gr_query_box") ||
        !take_filter(given, filter_size, &f, "gr_query_box"))
        return 0;
    box bounds = {centre.x - size.x / 2, centre.y - size.y / 2, centre.x + size.x / 2,
                  centre.y + size.y / 2};
    if (!(bounds.left <= bounds.right && bounds.top <= bounds.bottom)) return 0;
    return space_query_box(&api_game->collision.space, &api_game->world, bounds, &f, ids, capacity);
}

int api_gr_query_point_(gr_vec2 point, const gr_filter *given, size_t filter_size, gr_id *ids,
                        int capacity) {
    filter f;
    if (!may_query(point, point, ids, capacity, "gr_query_point") ||
        !take_filter(given, filter_size, &f, "gr_query_point"))
        return 0;
    return space_query_point(&api_game->collision.space, &api_game->world, point, &f, ids,
                             capacity);
}

int api_gr_query_ray_(gr_vec2 from, gr_vec2 to, const gr_filter *given, size_t filter_size,
                      gr_hit *hits, size_t stride, int capacity) {
    filter f;
    if (!may_query(from, to, hits, capacity, "gr_query_ray") ||
        !take_filter(given, filter_size, &f, "gr_query_ray"))
        return 0;
    if (isinf(from.x) || isinf(from.y) || isinf(to.x) || isinf(to.y))
        return api_mistake("gr_query_ray is given an infinite point");
    int count;
    const gr_hit *found = space_query_ray(&api_game->collision.space, &api_game->world, from, to,
                                          &f, capacity, &count);
    for (int i = 0; i < count; i++)
        gr_copy_struct((char *)hits + (size_t)i * stride, stride, &found[i], sizeof *found);
    return count;
}
