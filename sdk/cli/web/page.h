// The page that a game is played on: the engine's, with the game's own web/ over it.
#ifndef SDK_CLI_WEB_PAGE_H
#define SDK_CLI_WEB_PAGE_H

#include "cli/web/site.h"

/// Lists the game's web/ into `own`, which is set up as `data` is. It refuses a file that would
/// take the place of one of `data`, or of the engine's.
bool page_list(package_data *own, const package_data *data, problem *why);

/// Adds those files, and where they have none of that name, index.html and page.js from
/// `player_folder`, and favicon.ico.
bool page_add(site *s, const package_data *own, const game_config *config,
              const char *player_folder, problem *why);

#endif
