#include "confine.h"

#include "numbers.h"

// How far outside the ground a centre is put, in pixels.
static const float CLEARANCE = 0.1f;

/// The best place so far for a body's centre.
typedef struct way_out {
    float rank; ///< the less the better, and infinite for none
    int index;  ///< of what it leads through, to break ties
    gr_vec2 place, normal;
    bool is_buried;
} way_out;

static struct {
    solver_scene *scene;
    const ground *outline;
    float reach;
    PILE(way_out) ways; ///< for each of the scene's bodies
    span_pile paths, edges;
} room;

static void offer(int body, float rank, int index, gr_vec2 place, gr_vec2 normal) {
    way_out *best = &room.ways.at[body];
    if (rank < best->rank || (rank == best->rank && index < best->index))
        *best = (way_out){rank, index, gr_add(place, gr_mul(normal, CLEARANCE)), normal,
                          best->is_buried};
}

// From deep inside, the way is up, a piece in each step.
static void try_piece(int body, int index) {
    const ground_piece *piece = &room.outline->pieces.at[index];
    const gr_vec2 centre = room.scene->bodies[body].before.centre, *corners = piece->corners;
    if (!ground_has_inside(piece)) return;
    for (int i = 0; i < 4; i++)
        if (cross(gr_sub(corners[(i + 1) % 4], corners[i]), gr_sub(centre, corners[i])) < 0) return;
    const float top = gr_lerp(corners[0].y, corners[1].y,
                              (centre.x - corners[0].x) / (corners[1].x - corners[0].x));
    room.ways.at[body].is_buried = true;
    offer(body, room.reach, index, gr_xy(centre.x, top), gr_xy(0, -1));
}

static void try_edge(int body, int index) {
    const solver_edge *edge = &room.outline->edges.at[index];
    const gr_vec2 from = room.scene->bodies[body].before.centre,
                  to = room.scene->bodies[body].after.centre;
    const gr_vec2 side = gr_sub(edge->to, edge->from), on = gr_normalize(side),
                  normal = {on.y, -on.x};
    const float before = gr_dot(normal, gr_sub(from, edge->from)),
                after = gr_dot(normal, gr_sub(to, edge->from));
    const bool is_buried = room.ways.at[body].is_buried;
    if (is_buried ? before > 0 : !(before > 0 && after <= 0)) return;
    const float share = is_buried ? 0 : before / (before - after);
    const float along =
        gr_dot(on, gr_sub(gr_add(from, gr_mul(gr_sub(to, from), share)), edge->from));
    if (along >= -CLEARANCE && along <= gr_length(side) + CLEARANCE)
        offer(body, is_buried ? -before : share, index, gr_add(edge->from, gr_mul(on, along)),
              normal);
}

void confine_to_open(solver_scene *scene, const ground *outline, float reach) {
    if (!outline->pieces.count) return;
    room.scene = scene;
    room.outline = outline;
    room.reach = reach;
    room.ways.count = room.paths.count = room.edges.count = 0;
    for (int i = 0; i < scene->body_count; i++) {
        const solver_body *b = &scene->bodies[i];
        *pile_push(&room.ways) = (way_out){.rank = INFINITY};
        if (b->motion == SOLVER_FREE && b->count && !b->ignores_edges && is_length(b->after.centre))
            *pile_push(&room.paths) = span_between(b->before.centre, b->after.centre, i);
    }
    span_pair(&room.paths, &outline->spans, try_piece);
    for (int i = 0; i < room.paths.count; i++)
        if (room.ways.at[room.paths.at[i].index].is_buried)
            room.paths.at[i] = span_grown(room.paths.at[i], reach);
    for (int i = 0; i < outline->edges.count; i++) {
        const solver_edge *edge = &outline->edges.at[i];
        if (!edge->one_way)
            *pile_push(&room.edges) = span_grown(span_between(edge->from, edge->to, i), CLEARANCE);
    }
    span_pair(&room.paths, &room.edges, try_edge);
    for (int i = 0; i < scene->body_count; i++) {
        const way_out *way = &room.ways.at[i];
        solver_pose *pose = &scene->bodies[i].after;
        if (way->rank == INFINITY) continue;
        pose->centre = way->place;
        pose->velocity = gr_sub(
            pose->velocity, gr_mul(way->normal, gr_min(gr_dot(pose->velocity, way->normal), 0)));
    }
}

void confine_free(void) {
    pile_free(&room.ways);
    pile_free(&room.paths);
    pile_free(&room.edges);
}
