// A manifest: the name and a hash of each file that a game is made of, so that a replay that
// diverges from its recording can say what has changed.
#ifndef KERNEL_TIMELINE_MANIFEST_H
#define KERNEL_TIMELINE_MANIFEST_H

#include "core/session.h"
#include "timeline/file_format.h"

typedef struct manifest_entry {
    const char *name; ///< "plugins/boss.so" or "assets/maps/cave.tmx"
    uint64_t hash;
} manifest_entry;

/// Lists the game's own plugins, its assets and its game.json.
void manifest_list(const session *s, const char *folder, byte_array *out);

/// Lists the assets alone, with a text the same whatever its line ends, and without backups.
void manifest_list_assets(const char *folder, byte_array *out);

/// Takes the next off a list. False at its end.
bool manifest_next(wire *listed, manifest_entry *next);

/// What is said of a file that is only in the first of two lists, differs, or is only in the
/// second.
typedef struct manifest_words {
    const char *added, *changed, *missing;
} manifest_words;

/// Says how two lists differ, for free(). Null if they do not.
char *manifest_differences(wire first, wire second, manifest_words words);

/// Says how the game's files differ from a list, for free().
char *manifest_compare(const session *s, const char *folder, wire recorded);

/// Whether a file beside assets/ counts as an asset: an editor's project, which holds defaults.
bool manifest_is_project(const char *name);

#endif
