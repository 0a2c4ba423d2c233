// Where colliders have come from. It is not in the hash: games of release 0.1.0 have tracks too,
// and must keep their hashes. A track that differs shows in the next frame's positions.
#include "core/state/record.h"

static bool has_tracks(const game *g) {
    return g->collision.tracks.groups || g->collision.tracks.entries.rows.count;
}

static void copy_tracks(copier *c, game *g) {
    copy_value(c, &g->collision.tracks.groups);
    copy_array(c, &g->collision.tracks.entries.rows);
    if (c->restoring) side_reindex(&g->collision.tracks.entries);
}

static void write_tracks(save_writer *w, const game *g) {
    wire_put(w->out, uint32_t, g->collision.tracks.groups);
    const side_table *entries = &g->collision.tracks.entries;
    wire_put(w->out, uint32_t, side_count(entries));
    bytes_append(w->out, entries->rows.at, entries->rows.count);
}

static void read_tracks(save_reader *r, game *saved) {
    track_table *tracks = &saved->collision.tracks;
    tracks->groups = wire_u32(r->in);
    for (uint32_t count = wire_count(r->in, sizeof(track_entry)); count; count--) {
        track_entry entry;
        wire_get(r->in, &entry, sizeof entry);
        const bool valid =
            id_slot(entry.id) < saved->world.slots.count && entry.known < 4 && entry.lasting < 2;
        if (wire_check(r->in, valid, "a track is invalid"))
            *(track_entry *)side_obtain(&tracks->entries, entry.id) = entry;
    }
}

const state_record tracks_record = {.tag = "TRAK",
                                    .is_used = has_tracks,
                                    .copy = copy_tracks,
                                    .write = write_tracks,
                                    .read = read_tracks};
