#include "backends/painters/gl/plan.h"

#include "backends/painters/texture.h"

#include <string.h>

static batch batch_of(const picture *shown, const span *part) {
    batch made = {part, part->first, part->count, false, part->smooth};
    if (part->primitive != PRIMITIVE_MESH) return made;
    const instance *first = &shown->instances.at[part->first], *last = first + part->count - 1;
    made.first = first->as.vertices.first;
    made.count = last->as.vertices.first + last->as.vertices.count - made.first;
    return made;
}

// Copies what the batch has in the picture to the plan's end, and returns where it starts there.
static inline uint32_t gather(gl_plan *plan, const picture *shown, const batch *from) {
    const bool mesh = from->like->primitive == PRIMITIVE_MESH;
    const size_t start = mesh ? plan->vertices.count : plan->instances.count;
    if (mesh) {
        array_resize(&plan->vertices, start + from->count);
        memcpy(plan->vertices.at + start, shown->vertices.at + from->first,
               from->count * sizeof(mesh_vertex));
    } else {
        array_resize(&plan->instances, start + from->count);
        for (uint32_t i = 0; i < from->count; i++)
            plan->instances.at[start + i] = shown->instances.at[from->first + i];
    }
    return (uint32_t)start;
}

static void join(gl_plan *plan, const picture *shown, batch *last, const batch *next) {
    if (!last->gathered && last->first + last->count != next->first) {
        last->first = gather(plan, shown, last);
        last->gathered = true;
    }
    if (last->gathered) gather(plan, shown, next);
    last->count += next->count;
    last->smooth |= next->smooth;
}

static void add_pass(gl_plan *plan, const picture *shown, const draw_pass *pass, float density) {
    const uint64_t *order = batching_sort(&plan->batching, shown, pass, density);
    batch *last = NULL;
    for (size_t i = 0; i < pass->count; i++) {
        const span *part = picture_span(shown, order[i]);
        const bool filter = part->primitive == PRIMITIVE_FILTER;
        const batch next = batch_of(shown, part);
        if (last && !filter && batching_joins(shown, last->like, part))
            join(plan, shown, last, &next);
        else if (!(pass->target || filter) || !texture_feeds_back(shown, part))
            *(last = array_push(&plan->batches)) = next;
    }
}

void plan_make(gl_plan *plan, const picture *shown, float game_density) {
    plan->batches.count = plan->starts.count = plan->instances.count = plan->vertices.count = 0;
    for (const draw_pass *pass = shown->passes.at; pass < shown->passes.at + shown->passes.count;
         pass++) {
        *array_push(&plan->starts) = plan->batches.count;
        if (pass->count)
            add_pass(plan, shown, pass, pass->target ? pass->options.density : game_density);
    }
    *array_push(&plan->starts) = plan->batches.count;
}

void plan_free(gl_plan *plan) {
    array_free(&plan->batches);
    array_free(&plan->starts);
    array_free(&plan->instances);
    array_free(&plan->vertices);
    batching_free(&plan->batching);
}
