// Changes to the game's files during a match, which every machine takes up after one tick.
#include "net/private.h"
#include "timeline/manifest.h"

static const double WAIT_LOGGED = 3; // seconds

static wire list_of(const identity *id, identity_part part) {
    return (wire){id->lists[part].at, id->lists[part].count, NULL};
}

static void read_files(match *m) {
    identity now = {0};
    identity_read(&now, match_session(m), m->timeline->options.game_folder);
    m->files = now.digest;
    const identity_part part = identity_compare(&now.digest, &m->identity.digest, IDENTITY_CLASSES);
    char *text = part < IDENTITY_PARTS
                     ? manifest_differences(list_of(&now, part), list_of(&m->identity, part),
                                            (manifest_words){"is new", "has changed", "is gone"})
                     : NULL;
    fail(&m->changes, "%s", text ? text : "");
    free(text);
    identity_free(&now);
}

bool match_offer_changes(match *m) {
    if (!match_has_game(m) && (!m->is_open || m->peers->stage < PEER_GREETED)) return false;
    read_files(m);
    if (!m->plan->hosts && m->peers->stage >= PEER_GREETED)
        message_send_number(&m->peers->link, MESSAGE_OFFER, session_fault(match_session(m)) != NULL,
                            &m->files, sizeof m->files);
    m->changed_at = m->now;
    return m->has_changes = true;
}

// No guest can have made certain a tick that the host has given no input for.
void changes_agree(match *m) {
    if (m->reload_at || !(m->has_changes || m->guests_have_changes)) return;
    for (const peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++)
        if (p->follows && !identity_has_files(&m->files, &p->files)) return;
    m->guests_have_changes = false;
    m->agreed_files = m->files;
    m->reload_at = 1 + m->rollback.log.known[1];
    // A machine that is alone in its fault, as one in drawing can be, reloads before the others do.
    if (m->has_paused || session_fault(match_session(m))) m->excused = m->reload_at;
    m->has_paused = false;
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        hosting_send_input(m, p);
        if (p->follows)
            message_send_number(&p->link, MESSAGE_RELOAD, m->reload_at - 1, &m->agreed_files,
                                sizeof m->agreed_files);
    }
}

// A fault stops every machine at one frame, short of the tick that has been agreed.
bool changes_are_due(const match *m) {
    if (m->is_alone) return m->has_changes;
    return m->reload_at &&
           (m->rollback.certain + 1 >= m->reload_at || session_fault(match_session(m)));
}

void match_take_changes(match *m) {
    if (m->has_changes) m->options.reload(m->options.context);
    m->has_changes = false;
}

// A further build may have landed since, which has to wait for an agreement of its own.
void changes_take_agreed(match *m) {
    m->reload_at = 0;
    if (!m->has_changes) return;
    read_files(m);
    if (!m->is_alone && !identity_has_files(&m->files, &m->agreed_files)) return;
    const bool is_news = !identity_has_files(&m->files, &m->identity.digest);
    match_take_changes(m);
    if (is_news)
        log_line("graft: the changes hold after frame %llu",
                 (unsigned long long)session_status_of(match_session(m)).frame);
}

void match_reloaded(match *m) {
    if (!m->is_open) return;
    identity_read(&m->identity, match_session(m), m->timeline->options.game_folder);
    m->files = m->identity.digest;
    m->changes.text[0] = '\0';
    if (match_has_game(m) && !m->timeline->is_ahead) rollback_keep(&m->rollback);
}

void changes_poll(match *m) {
    if (!m->changed_at || m->now - m->changed_at < WAIT_LOGGED) return;
    m->changed_at = 0;
    if (m->changes.text[0] && !m->reload_at)
        log_line("graft: %s, which waits until every machine has the same files", m->changes.text);
}
