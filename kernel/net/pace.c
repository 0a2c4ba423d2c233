// Keeping in step with the other machines, and saying why the game stands still.
#include "net/private.h"

#include <graft/math.h>

#include <math.h>

// Up to this much of the way to the host is left to rollback. The delay hides the rest, up to a
// limit.
static const double UNDELAYED_SECONDS = 0.035, AUTO_DELAY_SECONDS_MAX = 0.067;
static const double EASE_A_FRAME = 0.02, EASE_MAX = 0.08, HURRY_MAX = 0.5;
static const double SPECTATOR_LAG = 0.15; // seconds behind the input, so that it never waits
static const double STALL_SHOWN = 0.25, STALL_LOGGED = 1;

static bool is_player(const peer *p) { return p->stage == PEER_STARTED && p->player; }

static void choose_delay(match *m, double round_trip) {
    const double frames =
        fmin(fmax(round_trip / 2 - UNDELAYED_SECONDS, 0), AUTO_DELAY_SECONDS_MAX) /
        match_frame_time(m);
    if (m->options.tuning.input_delay != INPUT_DELAY_AUTO)
        m->input_delay = m->options.tuning.input_delay;
    else if (fabs(frames - m->input_delay) > 0.8)
        m->input_delay = (int)fmin(round(frames), INPUT_DELAY_MAX);
}

void pace_update(match *m) {
    double longest = 0;
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        if (!is_player(p)) continue;
        const net_link *l = &p->link;
        const double since = fmin(m->now - l->heard_at, 1) + l->round_trip / 2;
        // It sends just after a frame, and this is just before one.
        const double lead =
            (double)m->rollback.present + 1 - (double)l->peer_tick - since / match_frame_time(m);
        p->lead += (fmax(fmin(lead, 60), -60) - p->lead) / 8;
        longest = fmax(longest, l->round_trip);
    }
    choose_delay(m, longest);
}

// The host waits for its slowest guest, and a guest for the host. One who is far behind hurries.
double match_speed(const match *m) {
    if (!match_has_game(m) || m->is_alone || !m->has_started) return 1;
    const rollback *r = &m->rollback;
    if (!m->player) {
        const double lag = (double)(input_log_complete(&r->log) - r->present) * match_frame_time(m);
        return gr_clamp((float)(1 + lag - SPECTATOR_LAG), 0.85f, 4);
    }
    double lead = -INFINITY;
    for (const peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++)
        if (is_player(p)) lead = fmax(lead, p->lead);
    if (lead > 1) return 1 - fmin((lead - 1) * EASE_A_FRAME, EASE_MAX);
    return lead < -3 && !m->plan->hosts ? 1 + fmin((-3 - lead) * EASE_A_FRAME, HURRY_MAX) : 1;
}

static int slowest_player(const match *m) {
    const uint64_t *known = m->rollback.log.known;
    int slowest = 1;
    for (int i = 2; i <= m->seat_count; i++)
        if (slowest == m->player || (i != m->player && known[i] < known[slowest])) slowest = i;
    return slowest;
}

static void describe_start(match *m) {
    const match_plan *plan = m->plan;
    const char *place = plan->relay[0] ? plan->relay : plan->address;
    if (plan->hosts && m->invitation[0])
        fail(&m->waiting, "Waiting for players: %d of %d.  %s %s%s%s", seats_filled(m), plan->least,
             plan->relay[0] ? "Code:" : "Address:", m->invitation,
             m->shows_password ? "  Password: " : "", m->shows_password ? plan->password : "");
    else if (m->peers->stage >= PEER_WELCOMED)
        fail(&m->waiting, m->peers->stage == PEER_READY ? "Waiting for the other players..."
                                                        : "Getting the game from the host...");
    else
        fail(&m->waiting,
             match_has_game(m) ? "The connection is lost. Trying %s again..."
                               : "Connecting to %s...",
             place);
}

static void describe_stall(match *m) {
    const bool is_cut_off = !m->plan->hosts && m->now - m->peers->link.heard_at > STALL_SHOWN;
    if (is_cut_off || m->now < m->hold_until)
        fail(&m->waiting, "Waiting for the host...");
    else
        fail(&m->waiting, "Waiting for player %d...", slowest_player(m));
    if (m->has_logged_stall || m->now - m->stalled_at < STALL_LOGGED) return;
    m->has_logged_stall = true;
    log_line("graft: w%s", m->waiting.text + 1);
}

const char *match_status(match *m) {
    m->waiting.text[0] = '\0';
    if (m->is_open && !m->is_alone && !m->has_started)
        describe_start(m);
    else if (m->is_open && !m->is_alone && !session_fault(match_session(m)) && m->stalled_at &&
             m->now - m->stalled_at > STALL_SHOWN)
        describe_stall(m);
    if (m->waiting.text[0]) return m->waiting.text;
    if (m->changes.text[0] && !m->reload_at)
        return "Your changes wait until every machine has the same files.";
    if (m->news.text[0] >= 'a' && m->news.text[0] <= 'z') m->news.text[0] -= 'a' - 'A';
    return the_platform->clock_seconds() < m->news_until ? m->news.text : "";
}
