// A picture's beginning, and its end, at which its spans are put in order.
#include "core/base/sort.h"
#include "core/managers/render/draw.h"

void draw_begin(draw_queue *queue, gr_vec2 screen_size) {
    picture *made = &queue->picture;
    made->background = gr_rgb(0);
    made->instances.count = made->spans.count = made->vertices.count = made->clips.count = 0;
    made->passes.count = made->shadings.count = made->values.count = 0;
    *array_push(&made->shadings) = (shading){.zoom = 1};
    *array_push(&made->clips) = (area){0, 0, screen_size.x, screen_size.y};
    *array_push(&made->clips) = (area){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < SCREEN_PASSES; i++)
        *array_push(&made->passes) = (draw_pass){.bounds = CLIP_SCREEN, .inset = NO_INSET};
    queue->has_depths = queue->has_views = false;
}

// From the one that counts least. A further view lies whole in one layer of the first.
typedef enum criterion { BY_DEPTH, BY_LAYER_IN_VIEW, BY_VIEW, BY_LAYER, BY_PASS } criterion;

static inline uint32_t rank_of(const draw_queue *queue, const style *of, criterion by) {
    const uint32_t view = of->pass == PASS_GAME ? of->view : 0, sign = 0x80000000u;
    switch (by) {
    case BY_DEPTH: return of->depth;
    case BY_LAYER_IN_VIEW: return (uint32_t)of->layer ^ sign;
    case BY_VIEW: return view;
    case BY_LAYER: return (uint32_t)(view ? queue->view_layers[view] : of->layer) ^ sign;
    default: return of->pass;
    }
}

static inline void sort_by(draw_queue *queue, criterion by) {
    picture *made = &queue->picture;
    uint64_t *entries = made->order.at;
    const size_t count = made->order.count;
    uint32_t least = UINT32_MAX, most = 0;
    bool sorted = true;
    for (size_t i = 0; i < count; i++) {
        const uint32_t rank = rank_of(queue, &picture_span(made, entries[i])->style, by);
        entries[i] = (uint64_t)rank << 32 | (uint32_t)entries[i];
        sorted &= rank >= most;
        least = rank < least ? rank : least;
        most = rank > most ? rank : most;
    }
    if (sorted) return;
    for (size_t i = 0; i < count; i++) entries[i] -= (uint64_t)least << 32;
    array_resize(&queue->spare, count);
    sort_keys(entries, queue->spare.at, count, sort_width(most - least), 0);
}

void draw_end(draw_queue *queue) {
    picture *made = &queue->picture;
    array_resize(&made->order, made->spans.count);
    for (size_t i = 0; i < made->spans.count; i++) {
        made->order.at[i] = i;
        made->passes.at[made->spans.at[i].style.pass].count++;
    }
    for (draw_pass *pass = made->passes.at + 1; pass < made->passes.at + made->passes.count; pass++)
        pass->first = pass[-1].first + pass[-1].count;
    if (queue->has_depths) sort_by(queue, BY_DEPTH);
    if (queue->has_views) sort_by(queue, BY_LAYER_IN_VIEW);
    if (queue->has_views) sort_by(queue, BY_VIEW);
    sort_by(queue, BY_LAYER);
    sort_by(queue, BY_PASS);
}

void draw_free(draw_queue *queue) {
    array_free(&queue->picture.passes);
    array_free(&queue->picture.spans);
    array_free(&queue->picture.order);
    array_free(&queue->picture.instances);
    array_free(&queue->picture.vertices);
    array_free(&queue->picture.clips);
    array_free(&queue->picture.shadings);
    array_free(&queue->picture.values);
    array_free(&queue->spare);
}
