// A guest's side of its link. The host's message is checked here before it does anything.
#include "net/private.h"
#include "timeline/manifest.h"

void guest_greet(match *m) {
    m->scratch.count = 0;
    wire_put(&m->scratch, uint8_t, m->plan->spectates);
    bytes_append(&m->scratch, m->options.memory->tokens[0], TOKEN_SIZE);
    bytes_append(&m->scratch, &m->identity.digest, sizeof m->identity.digest);
    bytes_append(&m->scratch, &m->files, sizeof m->files);
    message_send(&m->peers->link, MESSAGE_HELLO, m->scratch.at, m->scratch.count);
    peer_advance(m, m->peers, PEER_GREETED);
}

void guest_send_input(match *m) {
    if (m->peers->stage == PEER_STARTED && m->player && !m->is_alone)
        message_send_input(&m->peers->link, &m->rollback.log, 1U << m->player, m->peers->sent);
}

void guest_lose(match *m, const char *cause) {
    if (m->has_started) log_line("graft: the host is lost: %s. Trying to return...", cause);
    match_dial(m);
}

static void take_refusal(match *m, wire *in) {
    problem cause;
    fail(&cause, "%s", wire_text(in, sizeof cause.text / 2));
    const int part = in->left ? wire_u8(in) : IDENTITY_PARTS;
    const byte_array *own = part < IDENTITY_PARTS ? &m->identity.lists[part] : NULL;
    char *changes =
        own ? manifest_differences((wire){own->at, own->count, NULL}, *in,
                                   (manifest_words){"is only here", "differs", "is missing here"})
            : NULL;
    if (changes) fail(&cause, "%s: %s", cause.text, changes);
    free(changes);
    message_clean(cause.text);
    in->left = 0;
    match_end(m, "%s", cause.text);
}

static void take_welcome(match *m, wire *in) {
    const int player = wire_u8(in), seats = wire_u8(in);
    m->peers->reloads = wire_u8(in);
    if (!wire_check(in,
                    m->peers->stage == PEER_GREETED && seats >= 2 && seats <= GR_PLAYER_COUNT &&
                        player <= seats && player != 1,
                    "its welcome is invalid"))
        return;
    m->peers->player = player;
    m->peers->seats = seats;
    m->deadline = 0;
    peer_advance(m, m->peers, PEER_WELCOMED);
}

static bool load(match *m, wire *in) {
    problem why;
    if (match_has_game(m)) rollback_return(&m->rollback);
    const bool loaded = timeline_load_state(m->timeline, *in, &why);
    in->left = 0;
    if (loaded)
        message_send(&m->peers->link, MESSAGE_LOADED, NULL, 0);
    else
        match_end(m, "the host's state cannot be loaded: %s", why.text);
    m->hold_until = 0;
    return loaded;
}

static void take_first_state(match *m, uint64_t tick, wire *in) {
    m->returns = match_has_game(m);
    if (m->returns) rollback_return(&m->rollback);
    if (m->peers->reloads) match_take_changes(m);
    m->reload_at = 0;
    if (!load(m, in)) return;
    m->player = m->peers->player;
    m->seat_count = m->peers->seats;
    match_attach(m, tick);
    peer_advance(m, m->peers, PEER_READY);
}

// The frames up to it are run first, so that their saves are made and a recording has them.
static bool take_state(match *m, wire *in) {
    rollback *r = &m->rollback;
    const uint64_t tick = varint_get(in);
    if (m->peers->stage == PEER_WELCOMED) {
        if (wire_check(in, tick < UINT64_MAX / 2, "its state is out of reach"))
            take_first_state(m, tick, in);
        return true;
    }
    if (!wire_check(in, m->peers->stage >= PEER_READY, "it has sent a state unasked") ||
        !wire_check(in,
                    tick <= input_log_complete(&r->log) && tick + AHEAD_MAX >= r->certain &&
                        tick >= r->first,
                    "its state is out of reach"))
        return true;
    if (r->certain < tick && r->certain < r->present) frames_settle(m);
    if (r->certain < tick && m->now >= m->hold_until && timeline_can_step(m->timeline))
        return false;
    if (load(m, in)) rollback_restart(r, tick);
    return true;
}

static void take_start(match *m, wire *in) {
    rollback *r = &m->rollback;
    if (!wire_check(in, m->peers->stage == PEER_READY, "it has started the game twice")) return;
    guest_poll(m);
    m->peers->sent[m->player] = r->log.known[m->player];
    peer_advance(m, m->peers, PEER_STARTED);
    match_start(m, m->returns);
    if (!m->player && m->plan->is_games)
        match_announce(m, "you are watching, until you press Escape");
    log_line("graft: you have %s as %s", m->returns ? "returned" : "joined",
             player_name(m->player));
}

static bool take_input(match *m, net_message *given) {
    rollback *r = &m->rollback;
    wire bytes, *in = &given->contents;
    const uint32_t streams = message_read_input(*given, &bytes);
    const uint32_t own = m->peers->stage == PEER_STARTED && m->player ? 1U << m->player : 0;
    in->left = 0;
    if (!wire_check(
            in, streams && m->peers->stage >= PEER_READY && !(streams & (own | ~match_streams(m))),
            "its input is invalid"))
        return true;
    for (int i = 0; i < STREAMS; i++)
        if (streams >> i & 1 && r->log.known[i] + 1 >= r->certain + LOG_AHEAD_MAX) return false;
    for (int i = 0; i < STREAMS; i++)
        if (streams >> i & 1) rollback_add(r, i, bytes.at, bytes.left);
    return true;
}

static void take_end(match *m) {
    if (match_has_game(m) && m->peers->stage >= PEER_READY) {
        frames_fill(m, CONTROL, m->rollback.log.known[1]);
        *array_push(&m->control) = (device_event){.kind = DEVICE_LEFT, .number = 1};
    }
    match_end(m, "the host has left");
}

bool guest_take(match *m, net_message given) {
    wire *in = &given.contents;
    const bool has_game = m->peers->stage >= PEER_READY;
    switch (in->error ? -1 : given.kind) {
    case MESSAGE_REFUSE: take_refusal(m, in); break;
    case MESSAGE_WELCOME: take_welcome(m, in); break;
    case MESSAGE_STATE:
        if (!take_state(m, in)) return false;
        break;
    case MESSAGE_START: take_start(m, in); break;
    case MESSAGE_EVIDENCE: {
        const uint64_t tick = varint_get(in);
        if (wire_check(in, has_game, "it has sent a state unasked")) desync_explain(m, tick, *in);
        in->left = 0;
        break;
    }
    case MESSAGE_AGREED: m->agreed = varint_get(in); break;
    case MESSAGE_RELOAD:
        // A second must not overtake the first.
        if (m->reload_at) return false;
        m->reload_at = 1 + varint_get(in);
        wire_get(in, &m->agreed_files, sizeof m->agreed_files);
        break;
    case MESSAGE_END: take_end(m); break;
    default:
        if (wire_check(in, given.kind <= MESSAGE_ADVANCE, "a message is of an unknown kind") &&
            !take_input(m, &given))
            return false;
    }
    if (!wire_check(in, !in->left, "a message goes on past its end"))
        match_end(m, "the host breaks the protocol: %s", in->error);
    return true;
}

// Until it plays, it keeps up with the others by itself.
void guest_poll(match *m) {
    rollback *r = &m->rollback;
    const int version = m->peers->link.peer_version;
    if (version && version != PROTOCOL_VERSION)
        match_end(m, "the host speaks version %d of the protocol, and this game version %d",
                  version, PROTOCOL_VERSION);
    if (m->peers->stage != PEER_READY || m->is_alone || r->present >= input_log_complete(&r->log))
        return;
    r->present = input_log_complete(&r->log);
    frames_settle(m);
}
