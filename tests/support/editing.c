#include "support/editing.h"

json_t *live_reload(child *live) {
    live_send(live, "reload");
    return live_dump(live);
}

json_t *live_swap(child *live, const char *game, const char *built) {
    file_copy(built, game, format("plugins%s", strrchr(built, '/')));
    return live_reload(live);
}

json_t *live_step(child *live, int frames) {
    live_send(live, "step %d", frames);
    return live_dump(live);
}

child *watching_start(const char *game) {
    return child_start((launch){.argv = WORDS((GRAFT), "run", game, "--headless"), .seconds = 30});
}

int hidden_count(const char *folder) {
    int count = 0;
    for (const char *const *name = folder_list(folder); *name; name++) count += **name == '.';
    return count;
}

int line_holding(const char *path, const char *part) {
    const char *text = file_read(path, NULL), *found = strstr(text, part);
    cr_assert(found && !strstr(found + 1, part), "want \"%s\" once in %s", part, path);
    int line = 1;
    for (; text < found; text++) line += *text == '\n';
    return line;
}
