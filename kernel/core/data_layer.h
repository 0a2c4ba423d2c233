// The data layer: all that works on fields by their names, as a table that the host fills in. Each
// member does what the function of its name in data/ does.
#ifndef KERNEL_CORE_DATA_LAYER_H
#define KERNEL_CORE_DATA_LAYER_H

#include "core/base/log.h"
#include "core/base/memory.h"

#include <graft/abi.h>

struct event_manager;
struct field_ref;
struct game;
struct layout;
struct layout_set;
struct list_store;
struct object;
struct stored_room;

typedef enum migration_mode {
    MIGRATE_TUNING,  ///< a value that equals its old default takes the new one
    MIGRATE_KEEPING, ///< a changed default rewrites only the fields that declare it
} migration_mode;

typedef struct data_layer {
    bool (*catalog_read)(struct game *g);
    void (*catalog_close)(struct game *g);
    void (*define_classes)(struct game *g);
    void (*defaults_create)(struct list_store *lists, const struct layout *form, void *fields);
    void (*prefab_apply)(struct event_manager *events, struct object *self, const gr_spawn *spawn,
                         bool before_init);
    bool (*migrate_game)(struct game *g, const struct layout_set *former, migration_mode mode);
    bool (*adopt_save)(struct game *g, struct game *saved, problem *why);
    void (*room_pack)(struct event_manager *events, const gr_id *members, size_t count,
                      const bool *is_member, struct stored_room *into);
    bool (*room_unpack)(struct event_manager *events, const struct stored_room *from);
    void (*room_sort_subscriptions)(struct event_manager *events);
    void (*away_share)(struct game *g);
    void (*away_restore)(struct game *g, shared_bytes *away);
    bool (*path_follow)(const struct list_store *store, struct field_ref *ref, const char *path,
                        problem *why);
    void (*access_field_info)(struct game *g, gr_id id, const char *path, gr_field_info *into);
    bool (*access_read_data)(struct game *g, gr_id id, const char *path, const char *file);
    const void *(*access_asset_bytes)(struct game *g, const char *path, size_t *size, problem *why);
} data_layer;

/// Set it with the_platform.
extern const data_layer *the_data;

#endif
