// What define.c and draft.c share. A file's draft needs the classes of the files that it names, so
// the two call each other.
#ifndef KERNEL_DATA_DEFINER_H
#define KERNEL_DATA_DEFINER_H

#include "data/prefab.h"

enum { NONE = -1, NESTING_MAX = BASES_MAX - 1 };

typedef enum progress { WAITING, UNDER_WAY, DONE } progress;

typedef struct entry {
    source *file;
    char *name; ///< of its class
    progress progress;
    int depth; ///< of the bases and the owned types below it
} entry;

typedef struct definer {
    game *game;
    class_table *classes;
    catalog *catalog;
    ARRAY(entry) entries;
    map by_name;
    int depth; ///< of the files that are under way
} definer;

/// What one reading of a type file comes to.
typedef struct draft {
    int origin; ///< the class in code that it changes, or its base; NONE if the file is of no use
    layout *form;
    int32_t group;
    prefab prefab;
    int depth;
} draft;

/// The type file of that name, or null.
entry *definer_find_file(const definer *f, const char *name);

/// Defines the class of a file, unless that is done or under way.
void definer_take_file(definer *f, entry *e);

/// The index of a class that a plugin declares, or NONE.
int definer_find_declared(const class_table *classes, gr_role role, const char *name);

/// A plugin's layout, with the defaults that its fields take from data files, for layout_free.
layout *definer_with_data_files(catalog *c, layout *declared);

/// Reads the decoder's document as the type file of `name`.
draft draft_read(definer *f, decoder *d, const char *name);
void draft_free(draft *made);

#endif
