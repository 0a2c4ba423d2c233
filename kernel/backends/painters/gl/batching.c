#include "backends/painters/gl/batching.h"

#include "backends/sort/sort.h"

#include <graft/math.h>

#include <string.h>

enum {
    GRID = 128,       // cells along each side of the pass
    FEW_BATCHES = 16, // not worth sorting
    KEY_BITS = 8,
    KEYS = 1 << KEY_BITS,
};

// A rank is a depth over a key, which spans share if they can join. Each cell holds the highest
// rank that touches it.
typedef struct ranking {
    const picture *shown;
    uint32_t *cells;
    gr_vec2 to_cell;
    float fringe;   ///< of smoothing, and of rounding to pixels
    uint32_t floor; ///< as if every cell held at least this
    uint32_t most;
    const span *keyed[KEYS]; ///< the first with each key
} ranking;

static bool has_many_batches(const picture *shown, const uint64_t *order, size_t count) {
    size_t changes = 0;
    for (size_t i = 1; i < count && changes <= FEW_BATCHES; i++)
        changes += !batching_joins(shown, picture_span(shown, order[i - 1]),
                                   picture_span(shown, order[i]));
    return changes > FEW_BATCHES;
}

// Where too many want one key they share it, which only costs batches.
static uint8_t key_of(ranking *r, const span *part) {
    const shading *with = &r->shown->shadings.at[part->style.shading];
    const uint64_t mixed = (uintptr_t)part->texture + (uintptr_t)with->shader +
                           (uintptr_t)with->samplers[0] + (uint64_t)part->style.clip * 16 +
                           (uint64_t)part->style.blend * 4 + part->primitive;
    uint8_t key = (uint8_t)(mixed * 0x9e3779b97f4a7c15 >> (64 - KEY_BITS));
    for (int tries = 0; tries < 8; tries++, key++) {
        if (!r->keyed[key]) r->keyed[key] = part;
        if (batching_joins(r->shown, r->keyed[key], part)) break;
    }
    return key;
}

typedef struct cell_box {
    int left, right, top, bottom;
} cell_box;

static inline cell_box cells_of(const ranking *r, const instance *it) {
    const gr_vec2 reach = gr_add(instance_reach(it), gr_xy(r->fringe, r->fringe));
    return (cell_box){(int)gr_clamp((it->centre.x - reach.x) * r->to_cell.x, 0, GRID - 1),
                      (int)gr_clamp((it->centre.x + reach.x) * r->to_cell.x, 0, GRID - 1),
                      (int)gr_clamp((it->centre.y - reach.y) * r->to_cell.y, 0, GRID - 1),
                      (int)gr_clamp((it->centre.y + reach.y) * r->to_cell.y, 0, GRID - 1)};
}

static uint32_t highest_under(const ranking *r, const instance *it, const instance *end) {
    uint32_t under = r->floor;
    for (; it < end && under < r->most; it++) {
        const cell_box box = cells_of(r, it);
        for (int y = box.top; y <= box.bottom; y++)
            for (int x = box.left; x <= box.right; x++)
                under = r->cells[y * GRID + x] > under ? r->cells[y * GRID + x] : under;
    }
    return under;
}

// A span takes the least rank of its own key that is not below any in its cells.
static uint32_t claim_cells(ranking *r, const span *part) {
    const painter_shader *shader = r->shown->shadings.at[part->style.shading].shader;
    const bool anywhere = part->primitive == PRIMITIVE_FILTER || (shader && shader->moves);
    const instance *it = r->shown->instances.at + part->first, *end = it + part->count;
    const uint32_t under = anywhere ? r->most : highest_under(r, it, end);
    const uint32_t rank = under + (uint8_t)(key_of(r, part) - under);
    r->most = rank > r->most ? rank : r->most;
    if (anywhere) r->floor = rank;
    for (; it < end && rank > r->floor; it++) {
        const cell_box box = cells_of(r, it);
        for (int y = box.top; y <= box.bottom; y++)
            for (int x = box.left; x <= box.right; x++) r->cells[y * GRID + x] = rank;
    }
    return rank;
}

const uint64_t *batching_sort(batching *b, const picture *shown, const draw_pass *pass,
                              float density) {
    const uint64_t *given = shown->order.at + pass->first;
    const size_t count = pass->count;
    const bool ranks_fit = count < UINT32_MAX >> KEY_BITS;
    if (!ranks_fit || !has_many_batches(shown, given, count)) return given;

    array_resize(&b->order, count);
    array_resize(&b->spare, count);
    array_resize(&b->cells, (size_t)GRID * GRID);
    memset(b->cells.at, 0, b->cells.count * sizeof *b->cells.at);
    const area all = shown->clips.at[pass->bounds];
    ranking r = {.shown = shown,
                 .cells = b->cells.at,
                 .to_cell = {GRID / all.right, GRID / all.bottom},
                 .fringe = 1 / density};
    for (size_t i = 0; i < count; i++) {
        const uint64_t rank = claim_cells(&r, picture_span(shown, given[i]));
        b->order.at[i] = rank * ((uint64_t)UINT32_MAX + 1) + (uint32_t)given[i];
    }
    sort_keys(b->order.at, b->spare.at, count, sort_width(r.most), 0);
    return b->order.at;
}

void batching_free(batching *b) {
    array_free(&b->order);
    array_free(&b->spare);
    array_free(&b->cells);
}
