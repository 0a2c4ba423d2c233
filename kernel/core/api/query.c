// The calls of collision.h in the SDK, and the searches of object.h.
#include "core/api/api.h"

#include <math.h>

static bool take_filter(const gr_filter *given, size_t size, filter *made, const char *call_name) {
    gr_filter copy;
    problem why;
    if (!api_take(&copy, sizeof copy, given, size, call_name)) return false;
    return filter_compile(&api_game->world, &copy, made, &why) || api_mistake("%s", why.text);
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
               ? classes->all.at[classes->all.at[index].root].changes
               : 0;
}

void api_gr_check_groups(int a, int b, bool on) {
    const char *name = "gr_check_groups";
    game *g = api_game;
    const bool wires = g->calls.mode == MODE_WIRING;
    if (wires && id_is_of_object(call_self(&g->calls)))
        api_mistake("%s belongs in the `wire` of a scene or a system, not of a type", name);
    else if ((wires || api_may_change(name)) && api_check_group(a, name) &&
             api_check_group(b, name))
        collision_check_groups(wires ? g->events.wiring.pairs : g->collision.matrix, a, b, on);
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

void api_gr_contact_of_(gr_id a, gr_id b, gr_contact *to, size_t size) {
    const world *w = &api_game->world;
    const object *first = world_get(w, a), *second = world_get(w, b);
    gr_contact found = {0};
    if (first && second && first != second &&
        !report_find(&api_game->collision.reports, first, second, &found))
        the_platform->geometry_overlaps(w, first, second, &found);
    gr_copy_struct(to, size, &found, sizeof found);
}

static bool can_touch(const object *self) {
    return self && !(self->public.flags_ & OBJECT_WAITING) &&
           world_type(&api_game->world, self)->plugin;
}

void api_gr_report_contact_(gr_id a, gr_id b, const gr_contact *given, size_t size) {
    const char *name = "gr_report_contact";
    const object *first = world_get(&api_game->world, a), *second = world_get(&api_game->world, b);
    gr_contact contact;
    if (!api_may_change(name)) return;
    if (size != sizeof contact && !api_take(&contact, sizeof contact, given, size, name)) return;
    if (!api_game->collision.reports.is_open)
        api_mistake("%s works only in an update or a final update", name);
    else if (can_touch(first) && can_touch(second) && first != second)
        report_add(&api_game->collision.reports, first, second,
                   size == sizeof contact ? given : &contact);
}

/// What each query is given, besides its geometry.
typedef struct query_call {
    const char *name;
    const gr_filter *filter;
    size_t filter_size;
    void *results; ///< ids or hits
    size_t stride;
    int capacity;
} query_call;

static int ask(query_call c, space_query q) {
    const bool sweeps = q.question == SPACE_RAY || q.question == SPACE_CAST;
    if (isnan(q.from.x) || isnan(q.from.y) || isnan(q.to.x) || isnan(q.to.y))
        return api_mistake("%s is given a NaN", c.name);
    if (c.capacity <= 0) return 0;
    if (!c.results) return api_mistake("%s is given nowhere to write", c.name);
    if (!take_filter(c.filter, c.filter_size, &q.filter, c.name)) return 0;
    if (sweeps && (isinf(q.from.x) || isinf(q.from.y) || isinf(q.to.x) || isinf(q.to.y)))
        return api_mistake("%s is given an infinite point", c.name);
    if (!(q.area.left <= q.area.right && q.area.top <= q.area.bottom)) return 0;
    q.world = &api_game->world;
    q.capacity = c.capacity;
    int count;
    const gr_hit *found = the_platform->space_search(&api_game->collision.space, &q, &count);
    for (int i = 0; i < count; i++) {
        if (sweeps)
            gr_copy_struct((char *)c.results + (size_t)i * c.stride, c.stride, &found[i],
                           sizeof *found);
        else
            ((gr_id *)c.results)[i] = found[i].id;
    }
    return count;
}

static int ask_of_hull(query_call c, const gr_hull *given, space_question question, gr_vec2 way) {
    if (!given->count) return 0;
    if ((unsigned)given->count > GR_POLYGON_MAX || given->radius < 0)
        return api_mistake("%s is given a hull with a wrong count or radius", c.name);
    for (int i = 0; i < given->count; i++)
        if (!draw_is_finite(given->points[i], given->points[i], given->radius))
            return api_not_finite(c.name);
    return ask(c, (space_query){.question = question, .shape = given, .to = way});
}

int api_gr_query_box_(gr_vec2 centre, gr_vec2 size, const gr_filter *given, size_t filter_size,
                      gr_id *ids, int capacity) {
    const box bounds = {centre.x - size.x / 2, centre.y - size.y / 2, centre.x + size.x / 2,
                        centre.y + size.y / 2};
    return ask((query_call){"gr_query_box", given, filter_size, ids, 0, capacity},
               (space_query){.question = SPACE_BOX, .area = bounds, .from = centre, .to = size});
}

int api_gr_query_point_(gr_vec2 point, const gr_filter *given, size_t filter_size, gr_id *ids,
                        int capacity) {
    return ask((query_call){"gr_query_point", given, filter_size, ids, 0, capacity},
               (space_query){.question = SPACE_POINT, .from = point});
}

int api_gr_query_shape_(const gr_hull *shape, const gr_filter *given, size_t filter_size,
                        gr_id *ids, int capacity) {
    return ask_of_hull((query_call){"gr_query_shape", given, filter_size, ids, 0, capacity}, shape,
                       SPACE_HULL, gr_xy(0, 0));
}

int api_gr_query_ray_(gr_vec2 from, gr_vec2 to, const gr_filter *given, size_t filter_size,
                      gr_hit *hits, size_t stride, int capacity) {
    return ask((query_call){"gr_query_ray", given, filter_size, hits, stride, capacity},
               (space_query){.question = SPACE_RAY, .from = from, .to = to});
}

int api_gr_cast_shape_(const gr_hull *shape, gr_vec2 way, const gr_filter *given,
                       size_t filter_size, gr_hit *hits, size_t stride, int capacity) {
    return ask_of_hull((query_call){"gr_cast_shape", given, filter_size, hits, stride, capacity},
                       shape, SPACE_CAST, way);
}
