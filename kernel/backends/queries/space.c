#include "backends/queries/space.h"

#include "backends/geometry/narrow_phase.h"
#include "backends/queries/space_index.h"
#include "backends/sort/sort.h"

#include <math.h>
#include <string.h>

typedef struct space_memory {
    space_index index;
    ARRAY(uint64_t) found, spare;
    ARRAY(gr_hit) hits;
} space_memory;

typedef struct query {
    space_memory *space;
    const space_query *asked;
    const world *world;
    const hull *shape; ///< null but for a hull and a cast
    box area;
    double from[2], way[2];
    double reach[2]; ///< of what is cast, to each side of its ray
    size_t capacity;
    float farthest; ///< no hit beyond this fraction can be among the nearest
} query;

static void update_index(space *s, const world *w) {
    if (!s->memory) s->memory = memory_alloc(sizeof *s->memory);
    space_index *index = &s->memory->index;
    if (!s->built || index->items.count + s->moved.count > 2 * index->in_trees + 64)
        space_index_build(index, w);
    else
        for (size_t i = 0; i < s->moved.count; i++) *array_push(&index->items) = s->moved.at[i];
    s->built = true;
    s->moved.count = 0;
    space_index_absorb(index, w);
}

// Sorts what has been found, and keeps as much as was asked for.
static void keep_first(query *q, int high_bits) {
    space_memory *s = q->space;
    array_reserve(&s->spare, s->found.count);
    sort_keys(s->found.at, s->spare.at, s->found.count, high_bits,
              sort_width((uint32_t)q->world->slots.count));
    s->found.count = sort_unique(s->found.at, s->found.count);
    if (s->found.count > q->capacity) s->found.count = q->capacity;
}

static bool query_sees(const query *q, const object *self) {
    return self->public.enabled && filter_passes(&q->asked->filter, self) &&
           world_type(q->world, self)->plugin;
}

// How many nodes or items, from `first` on, share a parent.
static size_t siblings(const space_tree *tree, int level, size_t first) {
    size_t rest = tree->levels[level].count - first;
    return rest < SPACE_FAN ? rest : SPACE_FAN;
}

static bool overlaps(const box *a, const box *b) {
    return (a->left < b->right) & (b->left < a->right) & (a->top < b->bottom) &
           (b->top < a->bottom);
}

// The area may be infinite, so only its part around the collider is taken.
static hull hull_of_area(box area, box around) {
    const double left = fmax(area.left, around.left - 1.0),
                 right = fmin(area.right, around.right + 1.0),
                 top = fmax(area.top, around.top - 1.0),
                 bottom = fmin(area.bottom, around.bottom + 1.0);
    return (hull){4, 0, {{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

// For a collider whose placed box overlaps the area.
static bool shape_is_met(const query *q, const object *self) {
    const space_question question = q->asked->question;
    if (question != SPACE_HULL && object_is_upright_box(self)) return true;
    hull placed;
    hull_of_collider(q->world, self, &placed);
    if (!placed.count) return false;
    if (question == SPACE_POINT) return hull_holds(&placed, q->asked->from);
    if (question == SPACE_HULL) return hull_overlaps(q->shape, &placed, NULL);
    const hull area = hull_of_area(q->area, self->placed);
    return hull_overlaps(&area, &placed, NULL);
}

static void box_check(query *q, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++) {
        const object *self = space_index_object(q->world, q->space->index.items.at[i]);
        if (self && overlaps(&self->placed, &q->area) && query_sees(q, self) &&
            shape_is_met(q, self))
            *array_push(&q->space->found) = id_slot(self->public.id);
    }
}

static void box_descend(query *q, const space_tree *tree, int level, size_t first) {
    const size_t at = tree->levels[level].first + first, count = siblings(tree, level, first);
    if (!level) {
        box_check(q, at, count);
        return;
    }
    for (size_t i = 0; i < count; i++)
        if (overlaps(&q->space->index.nodes.at[at + i], &q->area))
            box_descend(q, tree, level - 1, (first + i) * SPACE_FAN);
}

static void find_overlaps(query *q) {
    space_memory *s = q->space;
    const gr_vec2 point = q->asked->from;
    q->area = q->shape ? hull_bounds(q->shape) : q->asked->area;
    // The smallest box that starts at the point overlaps just the boxes that hold it.
    if (q->asked->question == SPACE_POINT)
        q->area =
            (box){point.x, point.y, nextafterf(point.x, INFINITY), nextafterf(point.y, INFINITY)};
    for (size_t i = 0; i < s->index.trees.count; i++)
        box_descend(q, &s->index.trees.at[i], s->index.trees.at[i].top, 0);
    box_check(q, s->index.in_trees, s->index.items.count - s->index.in_trees);
    keep_first(q, 0);
    array_resize(&s->hits, s->found.count);
    for (size_t i = 0; i < s->found.count; i++)
        s->hits.at[i].id = q->world->slots.at[s->found.at[i]]->public.id;
}

typedef struct crossing {
    float fraction;
    int axis; ///< across which it enters; -1 if it starts inside
} crossing;

// Whether the ray passes through the box's inside, soon enough to matter.
static bool ray_crosses(const query *q, const box *b, crossing *found) {
    const double low[2] = {b->left - q->reach[0], b->top - q->reach[1]},
                 high[2] = {b->right + q->reach[0], b->bottom + q->reach[1]};
    double enter = -INFINITY, leave = 1;
    found->axis = -1;
    for (int axis = 0; axis < 2; axis++) {
        const double from = q->from[axis], way = q->way[axis];
        if (way == 0) {
            if (!(low[axis] < from && from < high[axis])) return false;
            continue;
        }
        double in = ((way > 0 ? low : high)[axis] - from) / way;
        double out = ((way > 0 ? high : low)[axis] - from) / way;
        if (in > enter && in >= 0) found->axis = axis;
        if (in > enter) enter = in;
        if (out < leave) leave = out;
    }
    found->fraction = enter > 0 ? (float)enter : 0;
    return enter < leave && leave > 0 && found->fraction <= q->farthest;
}

// A slot under a fraction's bits, which sort as the fraction does since it is not negative.
static uint64_t ray_key(float fraction, const object *self) {
    uint32_t bits;
    memcpy(&bits, &fraction, sizeof bits);
    return (uint64_t)bits << 32 | id_slot(self->public.id);
}

static void ray_keep_nearest(query *q) {
    keep_first(q, 32);
    if (q->space->found.count < q->capacity) return;
    uint32_t bits = (uint32_t)(q->space->found.at[q->capacity - 1] >> 32);
    memcpy(&q->farthest, &bits, sizeof bits);
}

static bool is_ray_at_box(const query *q, const object *self) {
    return !q->shape && object_is_upright_box(self);
}

static bool shape_hit(const query *q, const object *self, gr_hit *hit) {
    const hull ray = {1, 0, {{q->from[0], q->from[1]}}}, *cast = q->shape ? q->shape : &ray;
    hull placed;
    hull_of_collider(q->world, self, &placed);
    if (!placed.count || !hull_cast(cast, (struct hull_point){q->way[0], q->way[1]}, &placed, hit))
        return false;
    hit->id = self->public.id;
    if (cast == &ray && hit->fraction == 0) hit->pos = q->asked->from;
    return true;
}

static gr_hit box_hit(const query *q, const object *self) {
    crossing at = {0};
    ray_crosses(q, &self->placed, &at);
    gr_hit hit = {.id = self->public.id, .fraction = at.fraction};
    hit.pos = (gr_vec2){(float)(q->from[0] + q->way[0] * at.fraction),
                        (float)(q->from[1] + q->way[1] * at.fraction)};
    if (at.axis == 0) {
        hit.normal.x = q->way[0] > 0 ? -1 : 1;
        hit.pos.x = q->way[0] > 0 ? self->placed.left : self->placed.right;
    } else if (at.axis == 1) {
        hit.normal.y = q->way[1] > 0 ? -1 : 1;
        hit.pos.y = q->way[1] > 0 ? self->placed.top : self->placed.bottom;
    }
    return hit;
}

static void ray_check(query *q, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++) {
        const object *self = space_index_object(q->world, q->space->index.items.at[i]);
        crossing at;
        if (!self || !ray_crosses(q, &self->placed, &at) || !query_sees(q, self)) continue;
        gr_hit hit = {.fraction = at.fraction};
        if (!is_ray_at_box(q, self) && !shape_hit(q, self, &hit)) continue;
        *array_push(&q->space->found) = ray_key(hit.fraction, self);
        if (q->space->found.count >= 2 * q->capacity - 1) ray_keep_nearest(q);
    }
}

// Takes the nearest nodes first, so that their hits rule the farther ones out.
static void ray_descend(query *q, const space_tree *tree, int level, size_t first) {
    const size_t at = tree->levels[level].first + first, count = siblings(tree, level, first);
    if (!level) {
        ray_check(q, at, count);
        return;
    }
    struct {
        float fraction;
        size_t node;
    } crossed[SPACE_FAN];
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        crossing entry;
        if (!ray_crosses(q, &q->space->index.nodes.at[at + i], &entry)) continue;
        size_t place = found++;
        for (; place && crossed[place - 1].fraction > entry.fraction; place--)
            crossed[place] = crossed[place - 1];
        crossed[place].fraction = entry.fraction;
        crossed[place].node = first + i;
    }
    for (size_t i = 0; i < found && crossed[i].fraction <= q->farthest; i++)
        ray_descend(q, tree, level - 1, crossed[i].node * SPACE_FAN);
}

// A cast follows the ray of its middle, and reaches a little farther than rounding could matter.
static void aim(query *q) {
    const gr_vec2 from = q->asked->from, to = q->asked->to;
    q->from[0] = from.x, q->way[0] = (double)to.x - from.x;
    q->from[1] = from.y, q->way[1] = (double)to.y - from.y;
    q->farthest = 1;
    if (!q->shape) return;
    const box b = hull_bounds(q->shape);
    const double low[2] = {b.left, b.top}, high[2] = {b.right, b.bottom};
    for (int axis = 0; axis < 2; axis++) {
        q->from[axis] = (low[axis] + high[axis]) / 2;
        q->reach[axis] = (high[axis] - low[axis]) / 2 + (1 + fabs(q->from[axis])) / 65536;
    }
}

static void find_hits(query *q) {
    space_memory *s = q->space;
    aim(q);
    for (size_t i = 0; i < s->index.trees.count; i++)
        ray_descend(q, &s->index.trees.at[i], s->index.trees.at[i].top, 0);
    ray_check(q, s->index.in_trees, s->index.items.count - s->index.in_trees);
    ray_keep_nearest(q);
    array_resize(&s->hits, s->found.count);
    for (size_t i = 0; i < s->found.count; i++) {
        const object *self = q->world->slots.at[(uint32_t)s->found.at[i]];
        if (is_ray_at_box(q, self))
            s->hits.at[i] = box_hit(q, self);
        else
            shape_hit(q, self, &s->hits.at[i]);
    }
}

const gr_hit *space_search(space *s, const space_query *asked, int *count) {
    update_index(s, asked->world);
    s->memory->found.count = 0;
    query q = {.space = s->memory,
               .asked = asked,
               .world = asked->world,
               .capacity = (size_t)asked->capacity};
    hull shape;
    if (asked->shape) {
        shape = (hull){.count = asked->shape->count, .radius = asked->shape->radius};
        for (int i = 0; i < shape.count; i++)
            shape.at[i] = (struct hull_point){asked->shape->points[i].x, asked->shape->points[i].y};
        q.shape = &shape;
    }
    if (asked->question == SPACE_RAY || asked->question == SPACE_CAST)
        find_hits(&q);
    else
        find_overlaps(&q);
    *count = (int)s->memory->hits.count;
    return s->memory->hits.at;
}

void space_free(space *s) {
    if (!s->memory) return;
    space_index_free(&s->memory->index);
    array_free(&s->memory->found);
    array_free(&s->memory->spare);
    array_free(&s->memory->hits);
    free(s->memory);
    s->memory = NULL;
    s->built = false;
}
