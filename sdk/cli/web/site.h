// The files of a game's site, and files.json, which lists those that the page must fetch.
#ifndef SDK_CLI_WEB_SITE_H
#define SDK_CLI_WEB_SITE_H

#include "cli/package_data.h"
#include "core/base/map.h"

#include <jansson.h>

typedef enum site_role {
    SITE_PAGE, ///< for the browser itself
    SITE_DATA, ///< the game's, and so in files.json
    SITE_CODE, ///< the same, and kept as it was when it was added, since a build overwrites it
} site_role;

typedef struct site_file {
    char *path;   ///< below the site's top
    char *source; ///< the file that has its contents, or null if `bytes` does
    byte_array bytes;
    site_role role;
    size_t size;   ///< unless it is the page's
    uint64_t hash; ///< likewise
} site_file;

/// All zero is empty. Of two files with one path, the first that is added counts.
typedef struct site {
    ARRAY(site_file) files;
    map places;
} site;

// A failure names the file.

/// Reads a whole file.
bool site_read(const char *file, byte_array *bytes, problem *why);

void site_add_bytes(site *s, site_role role, const char *path, const void *bytes, size_t size);

/// Adds `top`/`name` as `path`.
bool site_add_file(site *s, site_role role, const char *path, const char *top, const char *name,
                   problem *why);

/// Adds the files that lie right in `top`/`folder` and have the ending, under that folder's name.
/// There need be no such folder.
bool site_add_folder(site *s, site_role role, const char *top, const char *folder,
                     const char *ending, problem *why);

/// Adds the player from one folder, and all that there is of lib/graft from another.
bool site_add_engine(site *s, const char *player_folder, const char *top, problem *why);

/// Adds the files that `data` lists, as they are in the folder `top`. Licences are the page's.
bool site_add_data(site *s, const package_data *data, const char *top, problem *why);

/// Null if there is none.
const site_file *site_find(const site *s, const char *path);

bool site_contents(const site_file *file, byte_array *bytes, problem *why);

/// A files.json without "dev", of a list of sites that ends in null.
json_t *site_list(const site *const *sites);

/// Leaves it empty.
void site_free(site *s);

#endif
