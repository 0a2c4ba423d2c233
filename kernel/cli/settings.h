// A game's settings, from its game.json.
#ifndef KERNEL_CLI_SETTINGS_H
#define KERNEL_CLI_SETTINGS_H

#include "base/log.h"

#include <graft/base.h>

typedef struct settings {
    char *path; ///< of the file, whether or not there is one
    char *title;
    char *id;    ///< names the folder of the player's data; if null, the title does
    char *start; ///< may be null
    gr_vec2 size;
    double frame_rate, hang_limit, history_mb;
} settings;

/// Gives the defaults where the file or a key is missing, and logs unknown keys. A failure names
/// the file. Needs settings_free either way.
bool settings_read(const char *folder, settings *read, problem *why);
void settings_free(settings *read);

/// The text of a game.json with every setting that a player's run needs, for free(). Null if the
/// title is not UTF-8.
char *settings_spell(const settings *chosen);

bool settings_check_hang_limit(double seconds, problem *why);

#endif
