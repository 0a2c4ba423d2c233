// A record: all that the kernel does with one piece of state. To add state, write its record in
// records/, and add it to the end of the list in state.c.
#ifndef KERNEL_CORE_STATE_RECORD_H
#define KERNEL_CORE_STATE_RECORD_H

#include "core/state/hasher.h"
#include "core/state/state.h"

/// Copies state into a snapshot or out of one, so that one function serves both directions.
typedef struct copier {
    snapshot *taking;
    const snapshot *restoring;
    size_t parts; ///< begun so far
    byte_array *into;
    const unsigned char *from;
} copier;

typedef struct save_writer {
    byte_array *out;
    uint32_t *class_numbers; ///< by class: 1 + its number in the save, or 0 if nothing uses it
} save_writer;

typedef struct save_reader {
    wire *in; ///< nothing in it is trusted
    uint32_t version;
    const class_table *known; ///< as in state_read
} save_reader;

/// Any function may be null.
typedef struct state_record {
    const char *tag; ///< four letters that name its section; null if saves do not hold it
    /// While false, the piece is in neither a save nor the hash, and must be as in a new game.
    /// Every new record needs this, so that a game which does not use it keeps its saves and
    /// hashes.
    bool (*is_used)(const game *g);
    void (*copy)(copier *c, game *g);
    void (*hash)(hasher *h, const game *g);
    void (*write)(save_writer *w, const game *g);
    void (*read)(save_reader *r, game *saved);
} state_record;

extern const state_record time_record, input_record, waiting_input_record, classes_record,
    scene_record, objects_record, collision_record, events_record, camera_record, user_data_record,
    tracks_record, views_record, poses_record, time_scales_record, players_record, rooms_record,
    wiring_record, version_record;

/// Once a save has been read, with or without the section of poses: each polygon must have its row.
void poses_check(wire *in, const world *w);

/// Reads and checks which groups meet.
void matrix_read(wire *in, uint32_t *matrix);

/// One connection or timer, as a save holds it. Reading appends its message to `stored`.
void subscription_write(byte_array *out, const event_manager *events, const subscription *each);
subscription subscription_read(wire *in, byte_array *stored);

/// The rooms that are away, without their ids.
void rooms_write(byte_array *out, const event_manager *events);
void rooms_read(wire *in, event_manager *events);

/// The halves of state_restore, with another game in place of the snapshot.
void state_copy(game *from, game *to);
void state_rebuild(game *g, const layout_set *former, migration_mode mode);

/// The layout that a list's `item` stands for, as a snapshot holds it.
const layout *snapshot_item_layout(const snapshot *taken, const layout *item);

/// Each record begins a part of the snapshot. One that has several large arrays begins more.
void copy_begin_part(copier *c);
void copy_bytes(copier *c, void *bytes, size_t size);

/// Gives `count` when taking, and the snapshot's when restoring.
size_t copy_count(copier *c, size_t count);

#define copy_value(c, value) copy_bytes(c, value, sizeof *(value))

#define copy_array(c, array)                                      \
    do {                                                          \
        size_t length = copy_count(c, (array)->count);            \
        array_resize(array, length);                              \
        copy_bytes(c, (array)->at, length * sizeof *(array)->at); \
    } while (0)

/// The class that a save's number stands for. Null, and an error, unless it has that role.
const class_info *save_class_at(wire *in, const world *w, uint32_t number, gr_role role);

#endif
