#include "support/match.h"

static child *start(machine how, const char *const *role) {
    const char *const *words =
        WORDS(how.program ? how.program : GRAFT, "run", how.game, "--data",
              how.data ? how.data : folder_new(), "--password", MATCH_PASSWORD);
    if (!how.is_paced) words = words_join(words, WORDS("--headless"));
    if (how.is_paced)
        how.env = words_join(how.env, WORDS("SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"));
    if (!how.in_real_time) words = words_join(words, WORDS("--script", "-"));
    return child_start((launch){.argv = words_join(words_join(words, role), how.flags),
                                .env = how.env,
                                .folder = how.game});
}

const char *match_address_of(child *host) {
    child_await_log(host, "--join ", 1);
    const char *address = strstr(host->err, "--join ") + strlen("--join ");
    return format("%.*s", (int)strcspn(address, " \r\n"), address);
}

match *match_host_on(int seats, machine host) {
    match *m = keep(g_malloc0(sizeof *m));
    m->players[m->count = 1] =
        start(host, WORDS("--host", "127.0.0.1:0", "--players", format("%d", seats)));
    m->address = match_address_of(m->players[1]);
    return m;
}

child *match_dial_from(const match *m, machine guest) {
    return start(guest, WORDS("--join", m->address));
}

child *match_join_from(match *m, machine guest) {
    const char *line = format("player %d is on the way", ++m->count);
    const int before = lines_with(m->players[1]->err, WORDS(line));
    child *joined = m->players[m->count] = match_dial_from(m, guest);
    child_await_log(m->players[1], line, before + 1);
    return joined;
}

json_t *match_reach(const match *m, int frame) {
    for (int i = 1; i <= m->count; i++)
        live_send(m->players[i], "step %d until game frame == %d\nconfirm\ndump", frame, frame);
    json_t *first = dump_parse(child_read_line(m->players[1]));
    for (int i = 2; i <= m->count; i++) {
        json_t *own = dump_parse(child_read_line(m->players[i]));
        cr_assert_str_eq(dump_text(own, "hash"), dump_text(first, "hash"), "%s\nis not\n%s\n%s",
                         dump_show(own), dump_show(first), text_tail(m->players[i]->err));
    }
    return first;
}

void match_finish(const match *m) {
    for (int i = m->count; i >= 1; i--) {
        assert_status(child_wait(m->players[i]), 0);
        assert_not_logged(m->players[i], "desync");
    }
}
