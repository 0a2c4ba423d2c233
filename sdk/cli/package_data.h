// The files of a game that a package takes as they are, whatever their names.
#ifndef SDK_CLI_PACKAGE_DATA_H
#define SDK_CLI_PACKAGE_DATA_H

#include "cli/target.h"
#include "host/game_config.h"

typedef struct package_entry {
    char *path; ///< below the game's folder
    bool is_folder;
} package_entry;

/// Start with the first three members.
typedef struct package_data {
    const char *game, *out; ///< from files_absolute; `out` is null where nothing is copied
    target_system system;
    ARRAY(package_entry) entries; ///< a folder comes before what is in it
} package_data;

// A failure names the file.

/// Adds one of the game's files or folders, if it is there, with all that its links lead to. It
/// fails on what could not be copied, or would not be the same on the package's system.
bool package_data_list(package_data *data, const char *name, problem *why);

/// Adds assets/, and the Tiled projects beside it, from which maps take their classes' defaults.
bool package_data_list_assets(package_data *data, problem *why);

/// Whether a name is the same in JSON, an address and a zip. A failure gives only the cause.
bool package_data_check_web_name(const char *name, problem *why);

/// Makes an .ico file of the `icon` that the configuration has.
bool package_data_icon(const char *game, const game_config *config, byte_array *ico, problem *why);

/// Gives a line for each name of the form gr.NAME that the files hold.
bool package_data_mentions(const package_data *data, byte_array *lines, problem *why);

bool package_data_copy(const package_data *data, problem *why);

void package_data_free(package_data *data);

#endif
