// A browser has no transport, so its players do not download the netcode: every match fails to
// open.
#include "net/match.h"

#include "core/api/api.h"

static match *served;

static void open_match(const gr_match *given, size_t size, bool hosts) {
    (void)given, (void)size;
    served->wants_to_open |= api_may_change(hosts ? "gr_match_host" : "gr_match_join") &&
                             !api_game->repeating && !timeline_replaying(served->timeline);
}

static void leave(int player) { (void)player; }
static void share_setting(const char *prefix) { (void)prefix; }

static void get_info(gr_match_info *into, size_t size) {
    const gr_match_info info = {.address = "", .password = "", .waiting = ""};
    if (into) gr_copy_struct(into, size, &info, sizeof info);
}

void match_prepare(match *m, timeline *t, const match_options *options) {
    static const gr_online_table table = {open_match, leave, get_info, share_setting};
    *m = (match){.timeline = t, .plan = &options->memory->plan};
    served = m;
    session_provide(t->session, GR_ONLINE_SERVICE, GR_ONLINE_VERSION, &table, sizeof table);
}

void match_open(match *m, const match_plan *plan) {
    (void)plan;
    m->wants_to_open = true;
}

void match_poll(match *m) {
    if (m->wants_to_open)
        *array_push(&m->timeline->input) =
            (device_event){.kind = DEVICE_FAILED, .text = "a browser cannot play online yet"};
    m->wants_to_open = false;
}

void match_take_over(match *m) { (void)m; }
void match_reloaded(match *m) { (void)m; }
void match_close(match *m) { (void)m; }
bool match_is_busy(const match *m) { return m->wants_to_open; }
bool match_holds_up(match *m) { return (void)m, false; }
bool match_confirm(match *m) { return (void)m, true; }
bool match_offer_changes(match *m) { return (void)m, false; }
double match_speed(const match *m) { return (void)m, 1; }
const char *match_status(match *m) { return (void)m, ""; }
