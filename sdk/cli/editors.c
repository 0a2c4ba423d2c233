#include "cli/editors.h"

#include "dev/script/dump.h"
#include "host/host.h"

json_t *editors_default(const game *g, const layout *form, const unsigned char *at) {
    char *text = dump_field(&g->world, form, at);
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    free(text);
    return value;
}

bool editors_print(const char *folder, json_t *(*make)(const game *g), problem *why) {
    const play_options options = host_looking_at(folder);
    host *h = memory_alloc(sizeof *h);
    const bool loaded =
        host_open(h, &options, why) && host_load(h, why) && host_check_plugins(h, why);
    if (loaded) {
        json_t *made = make(session_game(h->session));
        // Seven digits show a float as it was typed.
        json_dumpf(made, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(7));
        putchar('\n');
        json_decref(made);
    }
    const bool sound =
        loaded && (host_check_data(h, why) ||
                   fail(why, "%s: its data has mistakes, so some names may be missing", folder));
    host_close(h);
    free(h);
    return sound;
}
