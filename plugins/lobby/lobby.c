// The service gr.lobby. Its contract is in include/graft/lobby.h.
#include "draw.h"
#include "forms.h"
#include "room.h"
#include "words.h"

enum { DEFAULT_PORT = 7777 };

// A game whose match has ended may take this long to come back to the lobby, and have it say why.
static const double CAUSE_SECONDS = 5;

// The kernel checks the number of seats, and the lobby shows its refusal.
static bool complete(gr_lobby *asked, gr_menu *look) {
    if (!look->title) look->title = "Play online";
    if (!asked->min_players) asked->min_players = 2;
    if (!asked->port) asked->port = DEFAULT_PORT;
    if (asked->relay && !*asked->relay) asked->relay = NULL;
    asked->look = look;
    const bool is_sound = asked->min_players > 0 && asked->port > 0 && asked->port <= UINT16_MAX;
    if (!is_sound) gr_warn("a lobby needs min_players from 1 up, and a port from 1 to 65535");
    return is_sound && look_is_sound(look);
}

// Connections count in the hash, so a game that never shows the lobby must not have them.
static void listen_to_match(Lobby *l) {
    if (!gr_is_null(l->connections[0])) return;
    l->connections[0] = gr_connect(gr_system_id("gr.lobby"), "gr.match_failed");
    l->connections[1] = gr_connect(gr_system_id("gr.lobby"), "gr.match_ended");
}

static int update(const gr_lobby *given, size_t size, const gr_menu *given_look, size_t look_size) {
    gr_lobby asked;
    gr_menu look;
    argument_take(&asked, given, size);
    argument_take(&look, given_look, look_size);
    if (!gr_may_change("gr_lobby_update") || !complete(&asked, &look)) return GR_LOBBY_OPEN;
    Lobby *l = gr_system(Lobby);
    const bool room_has_shown = l->page == PAGE_ROOM && l->frame + 1 == gr_frame();
    listen_to_match(l);
    l->frame = gr_frame();
    l->scene = gr_scene_id();
    if (!gr_online()) return forms_update(l, &asked) ? GR_LOBBY_BACK : GR_LOBBY_OPEN;
    lobby_turn_to(l, PAGE_ROOM);
    return room_update(l, &asked, room_has_shown) ? GR_LOBBY_START : GR_LOBBY_OPEN;
}

static void lobby_hear(Lobby *l, const gr_event *event) {
    if (gr_event_is(event, "gr.match_ended"))
        lobby_turn_to(l, PAGE_FIRST);
    else if (lobby_connects(l))
        lobby_turn_to(l, l->page == PAGE_HOSTING ? PAGE_HOST : PAGE_JOIN);
    else
        return; // The player has cancelled, and knows that.
    memset(l->ready, 0, sizeof l->ready);
    words_copy_sentence(l->cause, sizeof l->cause, gr_arg_text(event, 0));
    l->cause_time = gr_time();
}

// A lobby that has gone keeps only what it needs to tell why its match has ended.
static void lobby_update(Lobby *l, float dt) {
    (void)dt;
    if (gr_is_null(l->connections[0]) || l->frame == gr_frame()) return;
    if (lobby_connects(l) && !gr_online()) gr_match_leave(0);
    Lobby kept = gr_defaults(Lobby);
    const bool has_news =
        l->page == PAGE_FIRST && l->cause[0] && gr_time() < l->cause_time + CAUSE_SECONDS;
    if (has_news) {
        memcpy(kept.cause, l->cause, sizeof kept.cause);
        kept.cause_time = l->cause_time;
    }
    for (int i = 0; i < 2; i++)
        if (has_news || gr_online())
            kept.connections[i] = l->connections[i];
        else
            gr_disconnect(l->connections[i]);
    *l = kept;
}

GR_SYSTEM(Lobby, .name = "gr.lobby", .order = 700, .final_update = lobby_update, .draw = lobby_draw,
          .event = lobby_hear);

static void share_name(void) { gr_share_setting(NAME_SETTING); }

GR_PLUGIN("gr.lobby") {
    static const gr_lobby_table table = {update, words_name_of};
    gr_provide(GR_LOBBY_SERVICE, GR_LOBBY_VERSION, &table, sizeof table);
    gr_register(Lobby);
    gr_on_load(share_name);
}
