// Who plays, as the host decides it: admission, and the ticks at which players come and go.
#include "net/private.h"

enum { SPECTATORS_MAX = 8, LIST_MAX = 1 << 20 };

static void turn_away(match *m, peer *p, const char *cause, identity_part part) {
    const byte_array *list = part < IDENTITY_PARTS ? &m->identity.lists[part] : NULL;
    m->scratch.count = 0;
    wire_put_text(&m->scratch, cause);
    if (list && list->count <= LIST_MAX) {
        wire_put(&m->scratch, uint8_t, part);
        bytes_append(&m->scratch, list->at, list->count);
    }
    message_send(&p->link, MESSAGE_REFUSE, m->scratch.at, m->scratch.count);
    link_hurry(&p->link);
    p->follows = false;
    peer_advance(m, p, PEER_CLOSING);
}

static void refuse(match *m, peer *p, const char *cause, identity_part part) {
    log_line("graft: a guest is refused: %s", cause);
    turn_away(m, p, cause, part);
}

void seats_expel(match *m, peer *p, const char *cause) {
    log_line("graft: %s is sent away: %s", p->follows ? player_name(p->player) : "a guest", cause);
    char *told = text_format("the host has sent this game away: %s", cause);
    seats_vacate(m, p, GR_ABSENT);
    turn_away(m, p, told, IDENTITY_PARTS);
    free(told);
}

static int own_seat(const match *m, const peer *p) {
    for (int i = 2; i <= m->seat_count && !p->spectates; i++)
        if ((m->seats[i].presence || m->seats[i].taker) &&
            memcmp(m->options.memory->tokens[i], p->token, TOKEN_SIZE) == 0)
            return i;
    return 0;
}

// A game that has been started again has no token, so a dropped player's seat is anybody's once
// there is no other.
static int free_seat(const match *m) {
    int dropped = 0;
    for (int i = 2; i <= m->seat_count; i++) {
        if (m->seats[i].taker) continue;
        if (m->seats[i].presence == GR_ABSENT) return i;
        if (!dropped) dropped = i;
    }
    return dropped;
}

static bool may_soon_have_room(const match *m, const peer *newcomer) {
    for (int i = 2; i <= m->seat_count; i++)
        if (m->seats[i].taker && m->seats[i].taker->link.heard_at <= newcomer->since) return true;
    return false;
}

static int count_spectators(const match *m) {
    int count = 0;
    for (const peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++)
        count += p->follows && !p->player;
    return count;
}

static void welcome(match *m, peer *p, int player, bool reloads) {
    byte_array save = {0};
    problem why;
    if (!rollback_save(&m->rollback, m->rollback.certain, &save, &why)) {
        refuse(m, p, why.text, IDENTITY_PARTS);
    } else if (save.count > MESSAGE_HOST_MAX - 16) {
        refuse(m, p, "the game's state is over 64 MB", IDENTITY_PARTS);
    } else {
        if (player) m->seats[player].taker = p;
        if (player) memcpy(m->options.memory->tokens[player], p->token, TOKEN_SIZE);
        p->player = player;
        message_send(&p->link, MESSAGE_WELCOME,
                     (uint8_t[]){(uint8_t)player, (uint8_t)m->seat_count, reloads}, 3);
        hosting_send_state(m, p, &save);
        for (int i = 0; i < STREAMS; i++) p->sent[i] = m->rollback.certain;
        p->follows = true;
        m->guests_have_changes |= !identity_has_files(&m->identity.digest, &p->files);
        log_line("graft: %s is on the way", player_name(player));
        peer_advance(m, p, PEER_WELCOMED);
    }
    array_free(&save);
}

// Whether it can play the host's game: at once, or once it `reloads`.
static bool check_identity(match *m, peer *p, bool *reloads) {
    const identity_digest *own = &m->identity.digest;
    const identity_part part = identity_compare(own, &p->running, IDENTITY_PARTS);
    *reloads = part != IDENTITY_PARTS && !identity_has_files(&p->running, &p->files) &&
               identity_has_files(own, &p->files);
    const bool is_early = m->has_changes && identity_has_files(&m->files, &p->files);
    if (p->running.engine != own->engine)
        refuse(m, p, "the host has another version of Graft, " GR_VERSION, IDENTITY_PARTS);
    else if (part == IDENTITY_PARTS || *reloads)
        return true;
    else if (!is_early)
        refuse(m, p, "the host has other plugins or assets", part);
    return false;
}

// While a reload is under way, it is not known which code a state will meet.
void seats_admit(match *m, peer *p) {
    bool reloads;
    if (m->reload_at || !check_identity(m, p, &reloads)) return;
    int player = own_seat(m, p);
    if (player && m->seats[player].taker)
        hosting_lose(m, m->seats[player].taker, "it has connected anew");
    if (!player && !p->spectates) player = free_seat(m);
    if (player || (p->spectates && count_spectators(m) < SPECTATORS_MAX))
        welcome(m, p, player, reloads);
    else if (p->spectates || !may_soon_have_room(m, p))
        refuse(m, p, p->spectates ? "the game is full of spectators" : "the game is full",
               IDENTITY_PARTS);
}

static void say(match *m, device_event_kind kind, int player) {
    *array_push(&m->control) = (device_event){.kind = kind, .number = player};
}

// Its input counts to the last tick that has come.
void seats_vacate(match *m, peer *p, gr_presence now) {
    seat *own = &m->seats[p->player];
    if (own->taker != p) return;
    own->taker = NULL;
    if (own->presence != GR_PRESENT) return;
    *own = (seat){now, NULL, m->now};
    frames_fill(m, CONTROL, m->rollback.log.known[p->player]);
    say(m, now == GR_DROPPED ? DEVICE_DROPPED : DEVICE_LEFT, p->player);
    frames_add_control(m, &m->control);
    hosting_fill(m);
}

int seats_filled(const match *m) {
    int count = 1;
    for (int i = 2; i <= m->seat_count; i++)
        count += m->seats[i].taker && m->seats[i].taker->stage >= PEER_READY;
    return count;
}

// Those who are ready join in one tick, which is far enough ahead for their input to be in time.
static void start_guests(match *m) {
    const uint64_t *known = m->rollback.log.known;
    for (const peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        if (p->stage != PEER_READY || !p->player) continue;
        const double lag =
            m->options.unpaced || !known[1] ? 0 : p->link.round_trip / match_frame_time(m);
        frames_fill(m, CONTROL, known[p->player] + (uint64_t)(lag < 60 ? lag : 60));
        const bool returns = m->seats[p->player].presence == GR_DROPPED;
        say(m, returns ? DEVICE_RETURNED : DEVICE_JOINED, p->player);
        log_line("graft: player %d has %s", p->player, returns ? "returned" : "joined");
    }
    const uint64_t before = known[CONTROL];
    if (m->control.count) frames_add_control(m, &m->control);
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        if (p->stage != PEER_READY) continue;
        if (p->player) frames_fill(m, p->player, before);
        if (p->player) m->seats[p->player].presence = GR_PRESENT;
        hosting_send_input(m, p);
        message_send(&p->link, MESSAGE_START, NULL, 0);
        peer_advance(m, p, PEER_STARTED);
        if (!p->player) log_line("graft: a spectator has joined");
    }
}

static bool any_is_ready(const match *m) {
    for (const peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++)
        if (p->stage == PEER_READY) return true;
    return false;
}

void seats_poll(match *m) {
    const bool begins = !m->has_started && seats_filled(m) >= m->plan->least;
    if (begins) match_start(m, false);
    m->options.memory->has_begun |= begins;
    for (int i = 2; i <= m->seat_count; i++) {
        seat *each = &m->seats[i];
        if (each->presence != GR_DROPPED || each->taker ||
            m->now - each->dropped_at < SEAT_TIMEOUTS * m->options.tuning.timeout)
            continue;
        each->presence = GR_ABSENT;
        say(m, DEVICE_LEFT, i);
        log_line("graft: player %d has not returned", i);
    }
    const bool has_room = m->rollback.log.known[CONTROL] < m->rollback.certain + AHEAD_MAX / 2;
    if (m->has_started && has_room && (begins || any_is_ready(m))) start_guests(m);
}
