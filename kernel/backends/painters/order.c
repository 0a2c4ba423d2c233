#include "backends/painters/order.h"

#include "backends/sort/sort.h"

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

void order_spans(draw_queue *queue) {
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
