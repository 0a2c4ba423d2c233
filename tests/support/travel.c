#include "support/travel.h"

const char *game_of_rabble(void) {
    const char *game = game_with("rabble");
    file_write(game, "game.json", "{\"version\": 1, \"start\": \"square\"}");
    return game;
}

child *ended_well(child *run) {
    assert_status(run, 0);
    return run;
}

json_t *walker_of(const child *run) { return dump_object(dump_at(run, -1), "Walker"); }

const char *const *player_files(const char *data) {
    const char *const *files = words_join(NULL, NULL);
    for (const char *const *name = folder_list(data); *name; name++)
        if (strcmp(*name, "resume") != 0) files = words_join(files, WORDS(*name));
    return files;
}
