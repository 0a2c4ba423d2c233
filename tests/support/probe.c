#include "support/probe.h"

static bool starts(const char *line, const char *const *words) {
    size_t length = strcspn(line, " ");
    for (; *words; words++)
        if (strlen(*words) == length && strncmp(line, *words, length) == 0) return true;
    return false;
}

const char *probe_script(const char *const *lines) {
    GString *script = keep(g_string_new(""));
    for (; *lines; lines++) {
        const char *line = *lines, *rest = line + strcspn(line, " ");
        if (starts(line,
                   WORDS("step", "dump", "press", "release", "scene", "screenshot", "reload")))
            g_string_append_printf(script, "%s\n", line);
        else if (starts(line, WORDS("!")))
            g_string_append_printf(script, "%s\n", rest + 1);
        else if (starts(line, WORDS("frame")))
            g_string_append_printf(script, "probe \"once scene.update *%s\"\nstep\n", rest);
        else
            g_string_append_printf(script, "probe \"%s\"\n", line);
    }
    return script->str;
}

child *probe_start(const char *game) {
    // Small pictures are quick, and a loaded machine must not make a long callback a hang.
    if (!file_exists(path_in(game, "game.json")))
        file_write(game, "game.json", "{\"version\": 1, \"size\": [64, 64]}");
    return live_start(game, "--scene", "one", "--hang-limit", "0");
}

child *probe_play(const char *game, const char *const *lines) {
    const char *last = lines[g_strv_length((char **)lines) - 1];
    if (!starts(last, WORDS("watch"))) lines = words_join(lines, WORDS("watch"));
    child *run = probe_start(game);
    child_write(run, probe_script(lines));
    assert_checks(child_wait(run));
    assert_logged(run, "~unloaded");
    return run;
}

child *assert_checks(child *run) {
    assert_status(run, 0);
    cr_assert(!strstr(run->err, "WRONG"), "%s", text_tail(probe_complaints(run)));
    return run;
}

child *assert_quiet(child *run) {
    assert_text(probe_complaints(run), "");
    return run;
}

const char *probe_complaints(const child *run) {
    GString *complaints = keep(g_string_new(""));
    for (const char *const *line = lines_of(run->err); *line; line++)
        if (!strstr(*line, " ~")) g_string_append_printf(complaints, "%s\n", *line);
    return complaints->str;
}

const char *probe_trace(const child *run) {
    GString *trace = keep(g_string_new(""));
    long frame = -1;
    for (const char *const *line = lines_of(run->err); *line; line++) {
        const char *mark = strstr(*line, " ~");
        if (!mark || !g_ascii_isdigit(mark[2])) continue;
        char *entry;
        long next = strtol(mark + 2, &entry, 10);
        if (next == frame)
            g_string_append_printf(trace, ",%s", entry + 1);
        else
            g_string_append_printf(trace, "%s%s", frame < 0 ? "" : " | ", mark + 2);
        frame = next;
    }
    return trace->str;
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *probe_sort(const char *trace) {
    char **frames = keep(g_strsplit(trace, " | ", 0));
    for (char **frame = frames; *frame; frame++) {
        char *text = keep(*frame), *colon = strchr(text, ':');
        char **entries = keep(g_strsplit(colon + 2, ", ", 0));
        qsort(entries, g_strv_length(entries), sizeof *entries, compare_entries);
        *colon = '\0';
        *frame = g_strconcat(text, ": ", keep(g_strjoinv(", ", entries)), NULL);
    }
    return keep(g_strjoinv(" | ", frames));
}
