// The catalog: a game's type files, and the data files that its defaults come from, as they were
// last read and as they last had no mistake.
#ifndef KERNEL_DATA_CATALOG_H
#define KERNEL_DATA_CATALOG_H

#include "core/game.h"
#include "data/decode.h"

#define TYPE_FILE_ENDING ".type.json"

typedef struct source {
    char *name;           ///< in assets/
    document fresh, good; ///< the latter may be none
} source;

typedef ARRAY(source *) source_array;

typedef struct catalog {
    const char *folder;
    source_array type_files; ///< in order of name
    source_array data_files;
    ARRAY(struct prefab *) prefabs;
    char *mistakes;   ///< lines, or null
    byte_array bytes; ///< the last that gr_asset_bytes gave
} catalog;

/// The game's catalog, which is made if there is none.
catalog *catalog_of(game *g);

/// Reads every file again, and returns whether any has changed, come or gone.
bool catalog_read(game *g);

void catalog_close(game *g);

/// What is wrong with the files, as lines that each end in a line break, or null.
const char *catalog_mistakes(const game *g);

/// Adds a line to such text, unless it is there.
void catalog_add_line(char **lines, const char *line);

/// Notes whether the fresh document has proved sound, and gives the one to use.
const document *source_settle(source *file, bool is_sound);

/// Decodes a data file, or after a mistake its last good contents. Returns false if it has never
/// been there.
bool catalog_decode_file(catalog *c, const char *name, list_store *lists, decode_target into);

#endif
