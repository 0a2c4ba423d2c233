#include "timeline/history.h"

#include "backends/processes/wire_classes.h"
#include "timeline/history_pack.h"

#include <string.h>

// A frame is unpacked from the last whole one, so this bounds the cost of a step back.
enum { WHOLE_EVERY = 30 };

enum { BLOCK_OVERHEAD = 32, STATE_OVERHEAD = BLOCK_OVERHEAD + 2 * sizeof(archive_item) };

history_frame *history_current(history *h) {
    if (!h->frames.count) *array_push(&h->frames) = (history_frame){0};
    return &h->frames.at[h->current];
}

static size_t cost(const byte_array *bytes) {
    return bytes->at ? bytes->capacity + BLOCK_OVERHEAD : 0;
}

static void free_bytes(history *h, byte_array *bytes) {
    h->used -= cost(bytes);
    array_free(bytes);
}

static void forget_state(history *h, history_frame *m) {
    h->used -= m->packed_size ? m->packed_size + STATE_OVERHEAD : 0;
    m->packed_size = 0;
    snapshot_free(&m->layouts);
}

static void forget(history *h, history_frame *m) {
    forget_state(h, m);
    free_bytes(h, &m->tape);
}

static void forget_oldest(history *h, size_t count) {
    for (size_t i = 0; i < count; i++) forget(h, &h->frames.at[i]);
    h->frames.count -= count;
    memmove(h->frames.at, h->frames.at + count, h->frames.count * sizeof(history_frame));
    h->current -= count;
    h->first += count;
    h->unpacked_at = h->unpacked_at > count ? h->unpacked_at - count : 0;
    free_bytes(h, &h->frames.at[0].tape); // Nothing can be played up to the oldest frame.
}

// The number of frames that depend on the oldest.
static size_t oldest_run(const history *h) {
    size_t count = 1;
    while (count < h->current && !h->frames.at[count].whole) count++;
    return count;
}

size_t history_size(const history *h) {
    const uint64_t rooms =
        h->frames.count ? h->frames.at[h->current].rooms.to - h->frames.at[0].rooms.from : 0;
    return h->used + (size_t)rooms + h->frames.capacity * sizeof(history_frame) +
           history_pack_size(h);
}

void history_branch(history *h) {
    while (history_future(h)) forget(h, &h->frames.at[--h->frames.count]);
}

// Forgets the past, from its oldest end, until `size` more bytes fit. Returns whether they do.
static bool make_room(history *h, size_t size) {
    while (h->current && history_size(h) + size > h->budget) forget_oldest(h, oldest_run(h));
    return history_size(h) + size <= h->budget;
}

void history_note(history *h, const byte_array *entries) {
    history_current(h);
    make_room(h, 2 * (h->frames.at[h->current].tape.count + entries->count) + BLOCK_OVERHEAD);
    if (!h->current) return;
    byte_array *tape = &history_current(h)->tape;
    h->used -= cost(tape);
    bytes_append(tape, entries->at, entries->count);
    h->used += cost(tape);
}

static bool needs_whole(const history *h) {
    if (!h->current || h->unpacked_at != h->current) return true;
    size_t whole = h->current - 1;
    while (!h->frames.at[whole].whole) whole--;
    return h->current - whole >= WHOLE_EVERY;
}

static bool keep_state(history *h, const snapshot *state) {
    size_t needed = history_pack_need(state), held = history_pack_size(h);
    size_t growth = 2 * (h->frames.count + 8) * sizeof(history_frame);
    if (needed > h->budget || !make_room(h, growth + (needed > held ? needed - held : 0)))
        return false;
    for (;;) {
        bool whole = needs_whole(h);
        byte_array *out = archive_begin(&h->archive, SHELF_STATES, h->first + h->current);
        size_t size = history_pack(h, state, whole, out);
        h->unpacked_at = 0;
        bool fits = make_room(h, growth + size + STATE_OVERHEAD);
        if (!fits || (!whole && !h->current)) { // What it was packed against may have had to go.
            archive_cancel(&h->archive);
            if (fits) continue;
            return false;
        }
        archive_end(&h->archive);
        history_frame *m = history_current(h);
        m->packed_size = size;
        m->whole = whole;
        h->used += size + STATE_OVERHEAD;
        h->unpacked_at = h->current + 1;
        return true;
    }
}

static bool has_unpacked_rooms(const history *h, room_keys keys) {
    return keys.from == h->unpacked_rooms.from && keys.to == h->unpacked_rooms.to;
}

static bool keep_with_rooms(history *h, const snapshot *state) {
    room_keys keys = history_current(h)->rooms;
    if (state->away == h->unpacked.away && has_unpacked_rooms(h, keys)) return keep_state(h, state);
    const byte_array rooms = state->away ? state->away->bytes : (byte_array){0};
    if (h->current) keys.from = h->frames.at[h->current - 1].rooms.to;
    keys.to = keys.from + rooms.count;
    history_current(h)->rooms = keys;
    const bool kept = keep_state(h, state);
    if (!kept) keys.to = keys.from;
    if (kept && rooms.count)
        archive_put(&h->archive, SHELF_ROOMS, keys.from, rooms.at, rooms.count);
    history_current(h)->rooms = h->unpacked_rooms = keys;
    bytes_share(&h->unpacked.away, kept ? state->away : NULL);
    return kept;
}

static void unpack_rooms(history *h, room_keys keys) {
    if (has_unpacked_rooms(h, keys)) return;
    const wire rooms = archive_get(&h->archive, SHELF_ROOMS, keys.from, keys.to);
    bytes_share(&h->unpacked.away, rooms.left ? memory_alloc(sizeof(shared_bytes)) : NULL);
    if (h->unpacked.away) bytes_append(&h->unpacked.away->bytes, rooms.at, rooms.left);
    h->unpacked_rooms = keys;
}

static void keep_layouts(history *h, const session *s, const snapshot *state) {
    if (h->archive.remote && h->layouts.layouts != state->layouts) {
        wire_put_classes(archive_begin(&h->archive, SHELF_LAYOUTS, ++h->layouts_key),
                         session_classes(s), state->layouts);
        archive_end(&h->archive);
        snapshot_share_layouts(&h->layouts, state);
    }
    history_current(h)->layouts_key = h->layouts_key;
    snapshot_share_layouts(&history_current(h)->layouts, state);
    snapshot_share_layouts(&h->unpacked, state);
}

bool history_store(history *h, const session *s, const snapshot *state) {
    if (!history_current(h)->packed_size || h->unpacked_at != h->current + 1 ||
        !snapshot_equal(&h->unpacked, state)) {
        forget_state(h, history_current(h));
        if (!keep_with_rooms(h, state)) return false;
        keep_layouts(h, s, state);
    }
    history_current(h)->frame = session_status_of(s).frame;
    archive_keep(&h->archive, SHELF_STATES, h->first, h->first + h->current + 1);
    archive_keep(&h->archive, SHELF_ROOMS, h->frames.at[0].rooms.from,
                 history_current(h)->rooms.to);
    return true;
}

void history_advance(history *h, uint64_t frame) {
    bool kept = history_current(h)->packed_size;
    if (!history_future(h)) *array_push(&h->frames) = (history_frame){0};
    h->frames.at[++h->current].frame = frame;
    h->frames.at[h->current].rooms = h->frames.at[h->current - 1].rooms;
    if (!kept) {
        forget_oldest(h, h->current);
        history_pack_free(h);
    }
    while (h->current && h->current - oldest_run(h) >= h->reach) forget_oldest(h, oldest_run(h));
}

void history_visit(history *h, size_t index, session *s) {
    size_t next = index;
    while (!h->frames.at[next].whole && next != h->unpacked_at) next--;
    for (; next <= index && h->unpacked_at != index + 1; next++) {
        uint64_t key = h->first + next;
        history_unpack(h, archive_get(&h->archive, SHELF_STATES, key, key + 1),
                       h->frames.at[next].whole);
        h->unpacked_at = next + 1;
    }
    unpack_rooms(h, h->frames.at[index].rooms);
    snapshot_share_layouts(&h->unpacked, &h->frames.at[index].layouts);
    session_restore(s, &h->unpacked);
}

void history_rewind(history *h, size_t index, session *s) {
    history_visit(h, index, s);
    for (; h->current > index; h->current--) forget_state(h, &h->frames.at[h->current]);
}

void history_count_used(history *h) {
    for (const history_frame *m = h->frames.at; m < h->frames.at + h->frames.count; m++)
        h->used += cost(&m->tape) + (m->packed_size ? m->packed_size + STATE_OVERHEAD : 0);
}

void history_free(history *h) {
    for (size_t i = 0; i < h->frames.count; i++) forget(h, &h->frames.at[i]);
    array_free(&h->frames);
    snapshot_free(&h->layouts);
    history_pack_free(h);
    archive_free(&h->archive);
}
