#include "core/world/side_table.h"

#include <string.h>

static void index_row(side_table *t, const gr_id *row) {
    while (t->places.count <= id_slot(*row)) *array_push(&t->places) = 0;
    t->places.at[id_slot(*row)] = (uint32_t)((const unsigned char *)row - t->rows.at);
}

void *side_obtain(side_table *t, gr_id id) {
    gr_id *row = side_find(t, id);
    if (row) return row;
    array_resize(&t->rows, t->rows.count + t->stride);
    row = memset(t->rows.at + t->rows.count - t->stride, 0, t->stride);
    *row = id;
    index_row(t, row);
    return row;
}

void side_remove(side_table *t, gr_id id) {
    gr_id *row = side_find(t, id);
    if (!row) return;
    t->rows.count -= t->stride;
    index_row(t, memmove(row, t->rows.at + t->rows.count, t->stride));
}

void side_reindex(side_table *t) {
    for (size_t i = 0, count = side_count(t); i < count; i++) index_row(t, side_row(t, i));
}

void side_free(side_table *t) {
    array_free(&t->rows);
    array_free(&t->places);
}
