// Finding a guest whose state is not the host's, naming the difference, and healing it.
#include "backends/files/store.h"
#include "net/private.h"

#include <stdio.h>

// A game that keeps state outside its fields diverges again and again.
enum { DESYNCS_EXPLAINED = 4 };
static const double HEAL_PERIOD = 0.5;

const char *player_name(int player) {
    static char name[32];
    snprintf(name, sizeof name, "player %d", player);
    return player ? name : "a spectator";
}

// Machines that are tried side by side may share a data folder.
static void record(match *m, uint64_t tick) {
    const timeline *t = m->timeline;
    if (t->options.data_in_memory) return;
    char name[32];
    snprintf(name, sizeof name, "desync-%d.recording", m->player);
    byte_array out = {0};
    problem why;
    char *path = rollback_record(&m->rollback, tick, &out, &why)
                     ? data_folder_path(&t->data, name, true, &why)
                     : NULL;
    if (path && store_write(path, out.at, out.count, false, &why))
        log_line("graft: to see what this machine played, use --replay \"%s\"", path);
    else
        log_line("graft: cannot write a recording of the desync: %s", why.text);
    free(path);
    array_free(&out);
}

// A plugin that reads a file for the first time gets it as it is now.
static void blame_changes(const match *m) {
    if (m->changes.text[0]) log_line("graft: the likely cause is that here %s", m->changes.text);
}

static void accuse(match *m, peer *p, uint64_t tick) {
    p->diverged = true;
    if (tick <= m->excused) return;
    if (++m->desyncs == DESYNCS_EXPLAINED + 1)
        log_line("graft: further desyncs are healed, and not named");
    if (m->desyncs > DESYNCS_EXPLAINED) return;
    match_announce(m, "desync at frame %llu: %s is healed from the host",
                   (unsigned long long)rollback_frame(&m->rollback, tick)->frame,
                   player_name(p->player));
    blame_changes(m);
    byte_array save = {0};
    const bool fits = rollback_save(&m->rollback, tick, &save, &(problem){0}) &&
                      save.count < MESSAGE_HOST_MAX / 2;
    message_send_number(&p->link, MESSAGE_EVIDENCE, tick, save.at, fits ? save.count : 0);
    p->reports_owed++;
    array_free(&save);
    if (m->desyncs == 1) record(m, tick);
}

static void compare(match *m, peer *p) {
    wire hashes = {p->hashes.at, p->hashes.count, NULL};
    for (; hashes.left && p->checked < m->rollback.certain && !p->diverged; p->checked++) {
        const certain_frame *own = rollback_frame(&m->rollback, p->checked + 1);
        const uint32_t hash = wire_u32(&hashes);
        if (own && (uint32_t)own->hash != hash) accuse(m, p, p->checked + 1);
    }
    if (hashes.left) memmove(p->hashes.at, hashes.at, hashes.left);
    p->hashes.count = hashes.left;
}

void desync_check(match *m, peer *p) {
    const rollback *r = &m->rollback;
    compare(m, p);
    if (p->diverged && m->now - p->healed_at >= HEAL_PERIOD) {
        byte_array save = {0};
        if (rollback_save(&m->rollback, r->certain, &save, &(problem){0}))
            hosting_send_state(m, p, &save);
        p->healed_at = m->now;
        array_free(&save);
    }
    const bool cannot_tell = r->present < p->asked || !timeline_can_step(m->timeline);
    if (!p->asked || !(cannot_tell || (p->checked >= p->asked && !p->diverged))) return;
    message_send_number(&p->link, MESSAGE_AGREED, p->asked, NULL, 0);
    p->asked = 0;
}

void desync_explain(match *m, uint64_t tick, wire save) {
    const certain_frame *own = rollback_frame(&m->rollback, tick);
    if (++m->desyncs > DESYNCS_EXPLAINED) return;
    byte_array ours = {0};
    problem why = {"the host no longer has the state of that frame"}, report;
    char *there = m->player ? text_format("on player %d's machine", m->player)
                            : text_copy("on a spectator's machine");
    char *difference = save.left && rollback_save(&m->rollback, tick, &ours, &why)
                           ? m->options.difference(save, (wire){ours.at, ours.count, NULL}, there)
                           : NULL;
    fail(&report, "desync at frame %llu: %s", (unsigned long long)(own ? own->frame : tick),
         difference ? difference : why.text);
    message_clean(report.text);
    message_send(&m->peers->link, MESSAGE_REPORT, report.text, strlen(report.text) + 1);
    match_announce(m, "%s; it is healed from the host", report.text);
    blame_changes(m);
    if (m->desyncs == 1) record(m, tick);
    array_free(&ours);
    free(difference);
    free(there);
}
