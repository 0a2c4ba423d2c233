// What history keeps in a remote archive beside its states, so that another process can go on.
#include "backends/processes/wire_classes.h"
#include "timeline/history_pack.h"

typedef struct shared_head {
    uint64_t first, count, current, parts;
} shared_head;

/// Its tape follows it.
typedef struct shared_frame {
    uint64_t frame, code, packed_size, layouts_key, tape_size;
    room_keys rooms;
    uint32_t marks;
    uint16_t whole, other_assets;
} shared_frame;

static void share_frame(history *h, uint64_t key) {
    if (key < h->first || key - h->first >= h->frames.count) return;
    const history_frame *m = &h->frames.at[key - h->first];
    shared_frame shared = {m->frame, m->code,  m->packed_size, m->layouts_key, m->tape.count,
                           m->rooms, m->marks, m->whole,       m->other_assets};
    byte_array *out = archive_begin(&h->archive, SHELF_FRAMES, key);
    bytes_append(out, &shared, sizeof shared);
    bytes_append(out, m->tape.at, m->tape.count);
    archive_end(&h->archive);
}

void history_share(history *h) {
    // Only the current frame changes, and each frame that runs is preceded by a commit.
    const uint64_t current = h->first + h->current;
    for (uint64_t key = h->shared_at; key <= h->shared_at + 1; key++)
        if (key != current) share_frame(h, key);
    share_frame(h, current);
    h->shared_at = current;
    shared_head head = {h->first, h->frames.count, h->current, h->unpacked.parts.count};
    archive_put(&h->archive, SHELF_HEAD, 0, &head, sizeof head);
    archive_keep(&h->archive, SHELF_FRAMES, h->first, h->first + h->frames.count);
    archive_keep(&h->archive, SHELF_LAYOUTS, h->frames.at[0].layouts_key, h->layouts_key + 1);
}

static void inherit_frames(history *h, shared_head head) {
    wire in = archive_get(&h->archive, SHELF_FRAMES, head.first, head.first + head.count);
    while (in.left) {
        shared_frame shared;
        wire_get(&in, &shared, sizeof shared);
        history_frame m = {.packed_size = h->frames.count <= head.current ? shared.packed_size : 0,
                           .whole = shared.whole,
                           .layouts_key = shared.layouts_key,
                           .rooms = shared.rooms,
                           .frame = shared.frame,
                           .code = shared.code,
                           .marks = shared.marks,
                           .other_assets = shared.other_assets};
        const unsigned char *tape = wire_take(&in, shared.tape_size);
        if (tape) bytes_append(&m.tape, tape, shared.tape_size);
        *array_push(&h->frames) = m;
    }
}

static bool inherit_layouts(history *h, session *s) {
    for (history_frame *m = h->frames.at; m <= history_current(h); m++) {
        if (m->layouts_key != h->layouts_key) {
            h->layouts_key = m->layouts_key;
            snapshot_free(&h->layouts);
            wire in = archive_get(&h->archive, SHELF_LAYOUTS, m->layouts_key, m->layouts_key + 1);
            h->layouts.layouts = wire_classes(&in, session_classes(s));
            if (!h->layouts.layouts) return false;
        }
        snapshot_share_layouts(&m->layouts, &h->layouts);
    }
    return true;
}

bool history_inherit(history *h, session *s) {
    wire in = archive_get(&h->archive, SHELF_HEAD, 0, 1);
    shared_head head;
    wire_get(&in, &head, sizeof head);
    if (in.error) return false;
    inherit_frames(h, head);
    history_count_used(h);
    h->first = head.first;
    h->current = head.current;
    h->shared_at = head.first + head.current;
    while (h->unpacked.parts.count < head.parts) *array_push(&h->unpacked.parts) = (byte_array){0};
    if (h->frames.count == head.count && inherit_layouts(h, s)) return true;
    history_free(h);
    *h = (history){.budget = h->budget, .archive.remote = true};
    return false;
}
