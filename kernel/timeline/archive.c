#include "timeline/archive.h"

#include "backends/processes/supervisor.h"

typedef enum request_kind { REQUEST_PUT, REQUEST_KEEP, REQUEST_GET } request_kind;

/// A batch is its size, and then requests. Only the last may be a REQUEST_GET.
typedef struct request {
    uint32_t kind, shelf;
    uint64_t from, to; ///< or the key, and the size of the bytes that follow
} request;

static void ask(archive *a, request_kind kind, archive_shelf shelf, uint64_t from, uint64_t to) {
    if (a->has_answer) a->buffer.count = 0;
    a->has_answer = false;
    if (!a->buffer.count) wire_put(&a->buffer, uint64_t, 0);
    a->open_at = bytes_append(&a->buffer, &(request){kind, shelf, from, to}, sizeof(request));
}

byte_array *archive_begin(archive *a, archive_shelf shelf, uint64_t key) {
    ask(a, REQUEST_PUT, shelf, key, 0);
    return &a->buffer;
}

void archive_end(archive *a) {
    const uint64_t size = a->buffer.count - a->open_at - sizeof(request);
    memcpy(a->buffer.at + a->open_at + offsetof(request, to), &size, sizeof size);
}

void archive_cancel(archive *a) { a->buffer.count = a->open_at; }

void archive_put(archive *a, archive_shelf shelf, uint64_t key, const void *bytes, size_t size) {
    bytes_append(archive_begin(a, shelf, key), bytes, size);
    archive_end(a);
}

void archive_keep(archive *a, archive_shelf shelf, uint64_t from, uint64_t to) {
    ask(a, REQUEST_KEEP, shelf, from, to);
}

// The index of the first item whose key is not below that one.
static size_t find(const archive *a, uint32_t shelf, uint64_t key) {
    size_t low = 0, high = a->shelves[shelf].count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (a->shelves[shelf].at[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void drop(archive *a, uint32_t shelf, size_t from, size_t to) {
    if (from >= to) return;
    archive_item *items = a->shelves[shelf].at;
    for (size_t i = from; i < to; i++) array_free(&items[i].bytes);
    memmove(items + from, items + to, (a->shelves[shelf].count - to) * sizeof *items);
    a->shelves[shelf].count -= to - from;
}

static void insert(archive *a, request put, const unsigned char *bytes) {
    const size_t at = find(a, put.shelf, put.from);
    drop(a, put.shelf, at, find(a, put.shelf, put.from + 1));
    const archive_item *last = array_push(&a->shelves[put.shelf]);
    archive_item *item = &a->shelves[put.shelf].at[at];
    memmove(item + 1, item, (size_t)(last - item) * sizeof *item);
    *item = (archive_item){put.from, {memory_copy(bytes, put.to), put.to, put.to}};
}

// Carries out the batch in the buffer. If it asks for items, they take its place.
static void carry_out(archive *a) {
    wire batch = {a->buffer.at, a->buffer.count, NULL};
    wire_u64(&batch);
    a->buffer.count = 0;
    a->has_answer = false;
    while (batch.left && !a->has_answer) {
        request next;
        wire_get(&batch, &next, sizeof next);
        const unsigned char *bytes = wire_take(&batch, next.kind == REQUEST_PUT ? next.to : 0);
        if (!bytes || next.shelf >= SHELF_COUNT) return;
        const size_t from = find(a, next.shelf, next.from), to = find(a, next.shelf, next.to);
        if (next.kind == REQUEST_PUT) {
            insert(a, next, bytes);
        } else if (next.kind == REQUEST_KEEP) {
            drop(a, next.shelf, to, a->shelves[next.shelf].count);
            drop(a, next.shelf, 0, from < to ? from : to);
        } else {
            for (size_t i = from; i < to; i++) {
                const byte_array *item = &a->shelves[next.shelf].at[i].bytes;
                bytes_append(&a->buffer, item->at, item->count);
            }
            a->has_answer = true;
        }
    }
}

void archive_commit(archive *a) {
    if (a->has_answer || !a->buffer.count) return;
    if (!a->remote) {
        carry_out(a);
        return;
    }
    const uint64_t size = a->buffer.count;
    memcpy(a->buffer.at, &size, sizeof size);
    // A plugin has closed the connection, or the supervisor is gone.
    if (!supervisor_send(a->buffer.at, a->buffer.count)) supervisor_hand_over();
    a->buffer.count = 0;
}

wire archive_get(archive *a, archive_shelf shelf, uint64_t from, uint64_t to) {
    ask(a, REQUEST_GET, shelf, from, to);
    archive_commit(a);
    if (a->remote) {
        uint64_t size;
        if (!supervisor_receive(&size, sizeof size)) supervisor_hand_over();
        array_resize(&a->buffer, size);
        if (!supervisor_receive(a->buffer.at, size)) supervisor_hand_over();
        a->has_answer = true;
    }
    return (wire){a->buffer.at, a->buffer.count, NULL};
}

void archive_serve(archive *a) {
    const uint64_t most = (uint64_t)1 << 32; // More is a stray write of a plugin's.
    for (uint64_t size;
         supervisor_receive(&size, sizeof size) && size > sizeof size && size < most;) {
        array_resize(&a->buffer, size);
        if (!supervisor_receive(a->buffer.at + sizeof size, size - sizeof size)) return;
        carry_out(a);
        size = a->buffer.count;
        if (a->has_answer &&
            !(supervisor_send(&size, sizeof size) && supervisor_send(a->buffer.at, size)))
            return;
    }
}

void archive_free(archive *a) {
    for (uint32_t shelf = 0; shelf < SHELF_COUNT; shelf++) {
        drop(a, shelf, 0, a->shelves[shelf].count);
        array_free(&a->shelves[shelf]);
    }
    array_free(&a->buffer);
}
