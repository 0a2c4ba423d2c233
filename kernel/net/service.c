// The service gr.online. Its contract is in the SDK's online.h.
#include "core/api/api.h"
#include "net/private.h"

static match *served;

// A request is no part of the state, so one from a frame that may yet be undone, or that comes
// from a tape, is left out. The frame asks again when it is certain.
static bool counts(const char *call_name) {
    const timeline *t = served->timeline;
    if (!api_may_change(call_name) || t->is_ahead || timeline_replaying(t)) return false;
    return served->rollback.running || session_status_of(t->session).mode == SESSION_LIVE;
}

static void open_match(const gr_match *given, size_t size, bool hosts) {
    const char *call_name = hosts ? "gr_match_host" : "gr_match_join";
    gr_match asked = {0};
    if (!counts(call_name) || (given && !api_take(&asked, sizeof asked, given, size, call_name)))
        return;
    problem why;
    if (served->is_open && !served->is_alone)
        api_mistake("%s: a match is under way; end it with gr_match_leave first", call_name);
    else if (match_plan_make(&served->wanted, asked, hosts, &why))
        served->wants_to_open = served->wanted.is_games = true;
    else
        served->refusal = why;
}

static void leave(int player) {
    if (!api_check_player(player, "gr_match_leave") || !counts("gr_match_leave")) return;
    served->wants_to_open = false;
    const bool is_meant = !match_has_game(served) || (player ? player : 1) == served->player;
    served->wants_to_leave |= served->is_open && is_meant;
}

static void get_info(gr_match_info *into, size_t size) {
    gr_match_info info = {.address = "", .password = "", .waiting = ""};
    match *m = served;
    if (api_queue("gr_get_match_info") && m->is_open && !m->is_alone) {
        match_status(m);
        info = (gr_match_info){.address = m->plan->hosts ? m->invitation : m->plan->address,
                               .password = m->plan->password,
                               .waiting = m->waiting.text,
                               .phase = m->has_started ? GR_MATCH_PLAYING : GR_MATCH_CONNECTING,
                               .input_delay = m->input_delay};
        for (const peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++)
            if (p->stage == PEER_STARTED && (p->player || !m->plan->hosts))
                info.pings[m->plan->hosts ? p->player - 1 : 0] = (float)p->link.round_trip;
    }
    if (into) gr_copy_struct(into, size, &info, sizeof info);
}

static bool is_shared(const match *m, const char *key) {
    for (size_t i = 0; i < m->shared.count; i++)
        if (strncmp(key, m->shared.at[i], strlen(m->shared.at[i])) == 0) return true;
    return false;
}

static void share_setting(const char *prefix) {
    if (!prefix || !*prefix)
        api_mistake("gr_share_setting needs the start of a key");
    else if (!is_shared(served, prefix))
        *array_push(&served->shared) = text_copy(prefix);
}

void service_offer(match *m) {
    static const gr_online_table table = {open_match, leave, get_info, share_setting};
    served = m;
    session_provide(match_session(m), GR_ONLINE_SERVICE, GR_ONLINE_VERSION, &table, sizeof table);
}

void service_share_settings(match *m) {
    user_entry each;
    for (size_t at = 0, size = 0;
         m->player && user_data_next(&m->timeline->data.entries, &at, &each);) {
        if (each.kind != USER_SETTING || !is_shared(m, each.key)) continue;
        const size_t grown = size + strlen(each.key) + strlen(each.value);
        if (grown <= PLAYER_SETTINGS_MAX && local_input_share(&m->input, each.key, each.value))
            size = grown;
        else
            log_line("graft: the setting \"%s\" is not shared: one may have %d bytes, and all %d",
                     each.key, INPUT_FRAME_MAX / 2, PLAYER_SETTINGS_MAX);
    }
}
