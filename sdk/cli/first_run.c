#include "cli/first_run.h"

#include "backends/files/files.h"
#include "core/game.h"
#include "dev/script/difference.h"
#include "timeline/save.h"

#include <errno.h>

typedef struct entry {
    uint64_t hash, size; ///< of the save that follows
} entry;

static bool notes_failed(problem *why) {
    return fail(why, "cannot keep the first run's states in a temporary file: %s", strerror(errno));
}

bool first_run_open(first_run *w, problem *why) {
    w->notes = files_temporary();
    return w->notes || notes_failed(why);
}

static bool take_note(first_run *w, session *s, problem *why) {
    if (!save_encode(s, NULL, &w->save, why)) return false;
    entry made = {session_hash(s, true), w->save.count};
    return (fwrite(&made, sizeof made, 1, w->notes) == 1 &&
            fwrite(w->save.at, w->save.count, 1, w->notes) == 1) ||
           notes_failed(why);
}

static void explain(const byte_array *noted, session *s, problem *why) {
    byte_array save = {0};
    char *difference =
        save_encode(s, NULL, &save, why)
            ? difference_between((wire){noted->at, noted->count, NULL},
                                 (wire){save.at, save.count, NULL}, (difference_sides){0}, why)
            : NULL;
    if (difference)
        fail(why, "the second run differs at frame %llu: %s; look for state outside the fields",
             (unsigned long long)session_status_of(s).frame, difference);
    free(difference);
    array_free(&save);
}

bool first_run_check(first_run *w, session *s, problem *why) {
    w->save.count = 0;
    if (!w->notes || gr_is_null(session_game(s)->scene.current.id)) return true;
    if (!w->comparing) return take_note(w, s, why);
    entry noted;
    if (fread(&noted, sizeof noted, 1, w->notes) != 1)
        return fail(why, "the second run goes on after the first has ended");
    array_resize(&w->save, (size_t)noted.size);
    if (fread(w->save.at, w->save.count, 1, w->notes) != 1) return notes_failed(why);
    if (noted.hash == session_hash(s, true)) return true;
    explain(&w->save, s, why);
    return false;
}

void first_run_finish(first_run *w) {
    rewind(w->notes);
    w->comparing = true;
}

void first_run_close(first_run *w) {
    if (w->notes) fclose(w->notes);
    array_free(&w->save);
}
