// A game's configuration, from its game.json.
#ifndef KERNEL_HOST_GAME_CONFIG_H
#define KERNEL_HOST_GAME_CONFIG_H

#include "core/base/log.h"

#include <graft/base.h>

typedef struct game_config {
    char *path; ///< of the file, whether or not there is one
    char *title;
    char *id;       ///< names the folder of the player's data; if null, the title does
    char *start;    ///< may be null
    char *icon;     ///< the name of an asset, or "" for none
    char *launcher; ///< a package's, without .exe; if null, the folder names it
    gr_vec2 size;
    int32_t game_version;
    bool pixel_art;
    double frame_rate, hang_limit, history_mb;
} game_config;

/// Gives the defaults where the file or a key is missing, and logs unknown keys. A failure names
/// the file. Needs game_config_free either way.
bool game_config_read(const char *folder, game_config *read, problem *why);
void game_config_free(game_config *read);

/// The text of a game.json with every key that a player's run needs, for free(). Null if the
/// title is not UTF-8.
char *game_config_text(const game_config *chosen);

/// Whether a file can have this name on both Linux and Windows. A failure gives only the cause.
bool game_config_check_file_name(const char *name, problem *why);

bool game_config_check_hang_limit(double seconds, problem *why);

#endif
