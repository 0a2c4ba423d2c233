#include "cli/local_players.h"

#include "backends/files/files.h"

bool local_players_open(local_players *l, const command_line *line, int count, problem *why) {
    *l = (local_players){.line = line, .count = count, .started = 1};
    for (int i = 1; i < count; i++) {
        l->at[i].process = process_open(why);
        if (!l->at[i].process) return false;
    }
    return true;
}

typedef ARRAY(char *) word_array;

static void add_flag(word_array *args, const char *flag, const char *value) {
    if (value) *array_push(args) = text_format("--%s%s%s", flag, *value ? "=" : "", value);
}

// The simulated network is the host's alone, so that a packet crosses it once.
static void start(local_players *l, const host *h, int player) {
    static const char *const passed[] = {"headless", "release",    "input-delay",
                                         "timeout",  "hang-limit", "pause-on-nan"};
    char *root = files_install_root();
    word_array args = {0};
    *array_push(&args) = text_format("%s/bin/graft", root);
    *array_push(&args) = text_copy("run");
    add_flag(&args, "join", h->match.invitation);
    add_flag(&args, "password", h->match.plan->password);
    *array_push(&args) = text_format("--tile=%d/%d", player, l->count);
    if (h->timeline.data.folder)
        *array_push(&args) = text_format("--data=%s/player-%d", h->timeline.data.folder, player);
    for (size_t i = 0; i < sizeof passed / sizeof *passed; i++)
        add_flag(&args, passed[i], command_value(l->line, passed[i]));
    *array_push(&args) = text_copy("--");
    *array_push(&args) = text_copy(h->options->folder);
    *array_push(&args) = NULL;
    local_player *own = &l->at[player - 1];
    problem why;
    own->is_running = process_start(own->process, (const char *const *)args.at, &why);
    if (!own->is_running) log_line("graft: cannot start player %d: %s", player, why.text);
    for (size_t i = 0; i < args.count; i++) free(args.at[i]);
    array_free(&args);
    free(root);
}

static void pass_on_lines(local_player *own, int player) {
    byte_array *text = &own->output;
    for (unsigned char *end; text->count && (end = memchr(text->at, '\n', text->count));) {
        const size_t length = (size_t)(end - text->at);
        log_line("[%d] %.*s", player, (int)(length - (length && end[-1] == '\r')),
                 (char *)text->at);
        text->count -= length + 1;
        memmove(text->at, end + 1, text->count);
    }
}

// Seats go in the order of coming, and each window has its number in its title.
void local_players_poll(local_players *l, const host *h) {
    const match *m = &h->match;
    if (l->started < l->count && m->invitation[0] &&
        (l->started == 1 || m->seats[l->started].taker))
        start(l, h, ++l->started);
    for (int i = 1; i < l->started; i++) {
        local_player *own = &l->at[i];
        if (own->is_running)
            own->is_running = process_poll(own->process, &own->output) == PROCESS_RUNNING;
        pass_on_lines(own, i + 1);
    }
}

void local_players_close(local_players *l) {
    for (int i = 1; i < l->count; i++) {
        process_close(l->at[i].process);
        array_free(&l->at[i].output);
    }
}
