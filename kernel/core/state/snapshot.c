#include "core/state/record.h"

#include <string.h>

void copy_begin_part(copier *c) {
    if (c->restoring) {
        c->from = c->restoring->parts.at[c->parts++].at;
        return;
    }
    if (c->parts == c->taking->parts.count) *array_push(&c->taking->parts) = (byte_array){0};
    c->into = &c->taking->parts.at[c->parts++];
    c->into->count = 0;
}

void copy_bytes(copier *c, void *bytes, size_t size) {
    if (c->into) {
        bytes_append(c->into, bytes, size);
    } else if (size) {
        memcpy(bytes, c->from, size);
        c->from += size;
    }
}

size_t copy_count(copier *c, size_t count) {
    copy_value(c, &count);
    return count;
}

void snapshot_share_layouts(snapshot *to, const snapshot *from) {
    layout_set *former = to->layouts;
    to->layouts = layout_set_share(from->layouts);
    layout_set_free(former);
}

const layout *snapshot_item_layout(const snapshot *taken, const layout *item) {
    const layout_set *set = taken->layouts;
    if (!set || !set->aliases.count) return item;
    for (size_t i = 0; i < set->aliases.count; i++)
        if (set->aliases.at[i].former == (uintptr_t)item) return set->aliases.at[i].now;
    return NULL;
}

bool snapshot_equal(const snapshot *a, const snapshot *b) {
    bool equal = a->layouts == b->layouts && a->away == b->away && a->parts.count == b->parts.count;
    for (size_t i = 0; equal && i < a->parts.count; i++)
        equal = bytes_equal(&a->parts.at[i], &b->parts.at[i]);
    return equal;
}

size_t snapshot_size(const snapshot *taken) {
    size_t size = 0;
    for (size_t i = 0; i < taken->parts.count; i++) size += taken->parts.at[i].count;
    return size;
}

void snapshot_free(snapshot *taken) {
    for (size_t i = 0; i < taken->parts.count; i++) array_free(&taken->parts.at[i]);
    array_free(&taken->parts);
    layout_set_free(taken->layouts);
    taken->layouts = NULL;
    bytes_share(&taken->away, NULL);
}
