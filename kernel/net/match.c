// A match from its opening to its end.
#include "backends/window/window.h"
#include "net/private.h"

static const double NEWS_SECONDS = 6;

// No frame gets a spectator's input, so no menu can let one leave.
static bool is_cancel(const device_event *event) {
    const bool is_pads = event->number >= DEVICE_PAD_KEYS;
    return event->kind == DEVICE_KEY && event->on &&
           (is_pads ? event->number % DEVICE_PAD_BUTTONS == GR_PAD_B
                    : event->number == GR_KEY_ESCAPE);
}

static void report(void *context, const device_event *event) {
    match *m = context;
    const int pad = m->input.pad;
    if (event->kind == DEVICE_SCENE && m->plan->hosts)
        *array_push(&m->control) = *event;
    else if (m->player && m->has_started)
        local_input_report(&m->input, event);
    else if (m->plan->spectates && m->plan->is_games && is_cancel(event))
        m->wants_to_leave = true;
    if (m->input.pad != pad) match_tell_session(m, false);
}

void match_prepare(match *m, timeline *t, const match_options *options) {
    *m = (match){.timeline = t,
                 .options = *options,
                 .plan = &options->memory->plan,
                 .driver = {m, report, frames_step, frames_edited},
                 .port = {.session = t->session, .conditions = options->tuning.conditions},
                 .rollback.timeline = t};
    service_offer(m);
}

static bool is_new(void *context, const char *key) {
    return rollback_is_new(&((match *)context)->rollback, key);
}

void match_tell_session(match *m, bool keeps_input) {
    session_set_machine(match_session(m),
                        (machine){m->player, m->input.pad, keeps_input, is_new, m});
}

void match_dial(match *m) {
    const match_plan *plan = m->plan;
    const double deadline = m->deadline;
    links_close(m);
    port_open(&m->port,
              (gr_endpoint){plan->address, plan->relay, plan->password, plan->hosts, {0}});
    m->now = clock_seconds();
    m->deadline = deadline ? deadline : m->now + OPEN_TIMEOUTS * m->options.tuning.timeout;
    m->has_started = false;
}

static void begin(match *m) {
    m->is_open = m->options.memory->is_open = true;
    m->is_alone = m->wants_to_leave = m->guests_have_changes = false;
    m->failure.text[0] = m->invitation[0] = '\0';
    m->deadline = m->stalled_at = m->hold_until = 0;
    m->reload_at = m->excused = m->desyncs = 0;
    m->player = m->plan->hosts;
    m->control.count = 0;
    memset(m->seats, 0, sizeof m->seats);
    match_reloaded(m);
    match_dial(m);
}

void match_open(match *m, const match_plan *plan) {
    *m->options.memory = (match_memory){.plan = *plan};
    m->shows_password = plan->hosts && !plan->password[0];
    begin(m);
    port_random(&m->port, m->options.memory->tokens[0], TOKEN_SIZE);
    port_random(&m->port, &m->port.dice, sizeof m->port.dice);
}

// A plugin may have written over the memory, so the plan is checked again.
void match_take_over(match *m) {
    match_plan was = *m->plan;
    was.address[GR_ADDRESS_MAX] = was.relay[GR_ADDRESS_MAX] = was.password[GR_PASSWORD_MAX] = '\0';
    const gr_match asked = {was.address, was.relay, was.password, was.seats, was.spectates, {0}};
    if (!m->options.memory->is_open || !match_plan_make(m->plan, asked, was.hosts, &(problem){0}))
        return;
    m->plan->awaited = was.awaited;
    m->plan->is_games = was.is_games;
    m->plan->least = m->plan->awaited ? was.least : 1;
    begin(m);
}

void match_move_answers(device_event_array *from, device_event_array *to) {
    for (size_t i = 0; i < from->count; i++)
        if (from->at[i].kind == DEVICE_SAVED || from->at[i].kind == DEVICE_LOADED)
            *array_push(to) = from->at[i];
    from->count = 0;
}

void match_attach(match *m, uint64_t tick) {
    rollback *r = &m->rollback;
    timeline_attach(m->timeline, &m->driver);
    input_log_restart(&r->log, tick);
    for (int i = m->seat_count + 1; i < STREAMS; i++) r->log.known[i] = UINT64_MAX;
    r->present = r->seen = r->heard = tick;
    r->effects.count = 0;
    m->asked = m->agreed = tick;
    rollback_restart(r, tick);
    match_tell_session(m, false);
}

void match_detach(match *m) {
    timeline_detach(m->timeline);
    match_move_answers(&m->control, &m->timeline->input);
    session_set_machine(match_session(m), (machine){0});
    rollback_free(&m->rollback);
    m->is_open = m->has_started = false;
    match_take_changes(m);
}

void match_start(match *m, bool returns) {
    m->has_started = true;
    m->plan->awaited = false;
    m->deadline = 0;
    m->stepped_at = m->now;
    local_input_restart(&m->input, &m->timeline->devices, returns);
    service_share_settings(m);
    match_tell_session(m, false);
}

void match_announce(match *m, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(format, arguments);
    va_end(arguments);
    fail(&m->news, "%s", text);
    m->news_until = m->now + NEWS_SECONDS;
    log_line("graft: %s", text);
    free(text);
}

static void push_text(device_event_array *events, device_event_kind kind, const char *text) {
    device_event event = {.kind = kind};
    do {
        device_take_text(&event, &text);
        *array_push(events) = event;
    } while (event.on);
}

// The game hears of it after the last tick that anybody's input is known for.
static void play_on_alone(match *m, const char *cause) {
    input_log *log = &m->rollback.log;
    frames_fill(m, CONTROL, log->known[1]);
    push_text(&m->control, DEVICE_ENDED, cause);
    frames_add_control(m, &m->control);
    m->ends_at = log->known[CONTROL];
    m->has_started = true;
    m->hold_until = 0;
    m->reload_at = 0;
    match_announce(m, "the match has ended: %s", cause);
}

void match_end(match *m, const char *format, ...) {
    if (m->is_alone || !m->is_open) return;
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_format_list(format, arguments);
    va_end(arguments);
    links_flush(m, false);
    m->is_alone = true;
    m->options.memory->is_open = false;
    m->deadline = m->now + LINGER_SECONDS;
    if (m->plan->awaited) {
        fail(&m->failure, "cannot %s: %s", m->plan->hosts ? "host" : "join", cause);
    } else if (match_has_game(m)) {
        play_on_alone(m, cause);
    } else {
        match_announce(m, "cannot %s: %s", m->plan->hosts ? "host" : "join", cause);
        push_text(&m->timeline->input, DEVICE_FAILED, cause);
        match_detach(m);
    }
    if (m->plan->is_games) m->news_until = 0;
    free(cause);
}

static void say_goodbye(match *m) {
    if (m->is_alone || !m->is_open) return;
    if (m->plan->hosts) {
        hosting_say_goodbye(m);
    } else if (m->peers->stage) {
        guest_send_input(m);
        message_send(&m->peers->link, MESSAGE_BYE, NULL, 0);
    }
}

static void serve_requests(match *m) {
    if (m->wants_to_leave) {
        say_goodbye(m);
        match_end(m, match_has_game(m) ? "you have left" : "it has been called off");
    }
    m->wants_to_leave = false;
    if (m->refusal.text[0]) {
        log_line("graft: no match is opened: %s", m->refusal.text);
        push_text(&m->timeline->input, DEVICE_FAILED, m->refusal.text);
        m->refusal.text[0] = '\0';
    }
    if (!m->wants_to_open || m->is_open) return;
    m->wants_to_open = false;
    match_open(m, &m->wanted);
}

bool match_is_busy(const match *m) {
    return m->is_open || m->port.is_open || m->wants_to_open || m->refusal.text[0];
}

void match_poll(match *m) {
    if (!match_is_busy(m)) return;
    links_read_clock(m);
    serve_requests(m);
    links_poll(m);
    changes_poll(m);
    if (match_has_game(m)) frames_poll(m);
    if (m->is_open && !m->is_alone) (m->plan->hosts ? hosting_poll : guest_poll)(m);
    if (match_has_game(m)) frames_poll(m);
    links_flush(m, false);
    if (!m->deadline || (m->now < m->deadline && !(m->is_alone && links_are_flushed(m)))) return;
    if (m->is_alone)
        links_close(m);
    else
        match_end(m, "%s does not answer", m->plan->relay[0] ? m->plan->relay : m->plan->address);
}

static bool awaits_last_input(const match *m) {
    return match_has_game(m) && m->has_started && !m->is_alone &&
           m->rollback.certain < m->rollback.present && timeline_can_step(m->timeline);
}

// The last frames get a moment to become certain, so that a recording has them.
void match_close(match *m) {
    if (!m->timeline) return;
    m->has_changes = m->wants_to_open = false;
    m->stepped_at = 0;
    match_poll(m);
    for (double end = m->now + LINGER_SECONDS / 2; awaits_last_input(m) && m->now < end;
         match_poll(m))
        window_wait(NULL, 0.002);
    say_goodbye(m);
    m->is_alone = true;
    m->options.memory->is_open = false;
    for (double end = m->now + LINGER_SECONDS;
         m->port.is_open && !links_are_flushed(m) && m->now < end; links_poll(m)) {
        links_flush(m, false);
        window_wait(NULL, 0.002);
        m->now = clock_seconds();
    }
    links_close(m);
    if (match_has_game(m)) rollback_return(&m->rollback);
    match_detach(m);
    identity_free(&m->identity);
    for (size_t i = 0; i < m->shared.count; i++) free(m->shared.at[i]);
    array_free(&m->shared);
    array_free(&m->input.queue);
    array_free(&m->control);
    array_free(&m->scratch);
    *m = (match){0};
}
