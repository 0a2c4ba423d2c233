// The bundled service gr.lobby. With two seats, its buttons lie at y = 84 here.
#include "kit.h"
#include "support/match.h"

#define ENTER(text) TAP("Return") "type " text "\n" TAP("Return")
#define TO_HOST_PAGE "step\n" TAP("Down") TAP("Return")
#define TO_JOIN_PAGE "step\n" TAP("Down") TAP("Down") TAP("Return")

// The lobby shows while nobody holds H. At its start, the game makes an object for each player.
static const char *game_of(const char *options, bool is_silent) {
    const char *game =
        kit_game(.top = format("#include <graft/lobby.h>\n"
                               "#define OPTIONS %s\nGR_NO_FIELDS(Hero); GR_TYPE(Hero, .group = 0);",
                               options),
                 .update = CODE({
                     if (gr_key_down(GR_KEY_H)) return;
                     const gr_menu look = {.accent = green};
                     gr_lobby_result result = gr_lobby_update((gr_lobby){.look = &look, OPTIONS});
                     if (result == GR_LOBBY_BACK) gr_log("back");
                     for (int i = 1; result == GR_LOBBY_START && i <= 8; i++)
                         if (gr_player_presence(i) == GR_PRESENT)
                             gr_create(
                                 (gr_spawn){.type = "Hero", .name = gr_lobby_name(i, "nameless")});
                 }),
                 .plugin = "gr_register(Hero);");
    if (is_silent) game_add(game, "silence");
    return game;
}

static json_t *lobby_in(const json_t *dump) {
    return json_object_get(dump_get(dump, "systems"), "gr.lobby");
}

static json_t *step_to_page(child *c, const char *page) {
    for (;;) {
        json_t *now = live_step(c, 1);
        if (strcmp(dump_text(lobby_in(now), "page"), page) == 0) return now;
        cr_assert(dump_integer(now, "frame") < 3000, "%s", c->err);
        child_poll(c, 0.01);
    }
}

static void assert_lacks(const char *text, const char *part) {
    cr_assert_not(strstr(text, part), "\"%s\" is in %s", part, text);
}

Test(lobby, players_host_join_and_start_by_its_menus_and_no_password_is_kept) {
    const char *game = game_of("", false), *data[] = {folder_new(), folder_new()};
    child *host = live_start(game, "--data", data[0]), *guest = live_start(game, "--data", data[1]);
    live_send(host, "set setting gr.lobby.listen 127.0.0.1:0\nstep\n" ENTER("Ann")
                        TO_HOST_PAGE TAP("Up") ENTER("sesame") TAP("Down") "press Return\nstep");
    assert_lacks(dump_show(live_dump(host)), "sesame");
    match m = {match_address_of(host), {NULL, host, guest}, 2};
    const int frame = (int)dump_integer(step_to_page(host, "PAGE_ROOM"), "frame");

    live_send(guest,
              "step\n" ENTER("보라") TO_JOIN_PAGE ENTER("%s") TAP("Down") ENTER("barley")
                  TAP("Down") TAP("Return"),
              m.address);
    json_t *refused = step_to_page(guest, "PAGE_JOIN");
    assert_line(dump_text(lobby_in(refused), "cause"), "the password is wrong");
    assert_lacks(dump_show(refused), "barley");
    live_send(guest, "step\n" TAP("Up") ENTER("sesame") TAP("Down") "press Return\nstep");
    child_await_log(guest, "you have joined as player 2", 1);
    match_reach(&m, frame + 10);

    live_send(guest, "tap Space");
    json_t *waiting = match_reach(&m, frame + 20);
    assert_text(dump_names(waiting), "");
    assert_lacks(dump_show(waiting), "127.0.0.1");
    live_send(host, "tap Space");
    assert_text(dump_names(match_reach(&m, frame + 30)), "Ann 보라");
    match_finish(&m);
    assert_line(file_read(path_in(data[1], "settings.json"), NULL), "gr.lobby.address", m.address);
    for (int i = 0; i < 2; i++)
        assert_lacks(file_read(path_in(data[i], "settings.json"), NULL), "sesame");
}

Test(lobby, it_waits_for_enough_players_and_for_all_who_are_there_but_not_for_one_who_has_gone) {
    const char *game = game_of("", false);
    match *m = match_host(3, game, .flags = WORDS("--min-players", "1"));
    live_send(m->players[1], "step 2\ntap Return");
    assert_text(dump_names(match_reach(m, 10)), "");
    live_dump(match_join(m, game));
    live_dump(match_join(m, game));
    match_reach(m, 15);
    live_send(m->players[2], "pad 0 plug\npad 0 press A");
    assert_text(dump_names(match_reach(m, 20)), "");
    child *leaver = m->players[m->count--];
    assert_status(child_wait(leaver), 0);
    child_await_log(m->players[1], "player 3 has left", 1);
    assert_text(dump_names(match_reach(m, 30)), "nameless nameless");
    match_finish(m);
}

Test(lobby, each_player_clicks_with_their_own_mouse_and_a_guest_leaves_alone) {
    const char *game = game_of("", false);
    match *m = match_host(2, game);
    child *host = m->players[1], *guest = match_join(m, game);
    live_send(host, "step 2\nmouse 5 5\ntap Mouse Left");
    live_send(guest, "step 2\nmouse 70 84\nstep 4\ntap Mouse Left\nmouse 5 5");
    assert_json(lobby_in(match_reach(m, 15)), "ready",
                "[false, true, false, false, false, false, false, false]");
    picture shown = live_picture(host, game);
    assert_pixel(shown, 100, 56, GREEN);
    cr_assert(picture_at(shown, 100, 48) != GREEN);

    live_send(guest, "mouse 130 84\ntap Mouse Left\nconfirm");
    live_send(host, "step 2\nconfirm");
    assert_text(dump_text(lobby_in(step_to_page(guest, "PAGE_FIRST")), "cause"), "You have left");
    child_await_log(host, "player 2 has left", 1);
    json_t *stayed = lobby_in(live_step(host, 10));
    assert_text(dump_text(stayed, "page"), "PAGE_ROOM");
    cr_assert(json_is_false(json_array_get(dump_get(stayed, "ready"), 1)));
    match_finish(m);
}

Test(lobby, a_name_from_another_machine_is_cut_to_one_short_line) {
    const char *game = game_of("", false), *data[] = {folder_new(), folder_new()};
    const char *settings = "{\"version\": 1, \"settings\": {\"gr.lobby.name\": \"%s\"}}";
    file_write(data[0], "settings.json", format(settings, " Ann \\nsecond line"));
    file_write(data[1], "settings.json", format(settings, "a가나다라마바사아자차"));
    match *m = match_host(2, game, .data = data[0]);
    match_join(m, game, .data = data[1]);
    for (int i = 1; i <= 2; i++) live_send(m->players[i], "step 3\ntap Space");
    assert_text(dump_names(match_reach(m, 10)), "Ann a가나다라마바사");
    match_finish(m);
}

Test(lobby, it_tells_why_a_match_has_ended_while_it_was_away_unless_that_is_long_ago) {
    child *run = live_start(game_of("", true), "--data", folder_new());
    for (int away = 30; away <= 330; away += 300) {
        live_send(run, "step\n" TO_HOST_PAGE TAP("Return"));
        step_to_page(run, "PAGE_ROOM");
        live_send(run,
                  "step\npress Escape\nstep\nrelease Escape\npress H\nstep 3\nrelease H\nstep\n"
                  "press H\nstep %d\nrelease H",
                  away);
        assert_text(dump_text(lobby_in(live_step(run, 1)), "cause"),
                    away < 300 ? "You have left" : "");
    }
}

static child *play_silently(const char *options, const char *script) {
    return play_well(game_of(options, true), script, "--data", folder_new());
}

Test(lobby, an_address_gets_the_games_port_unless_it_has_one) {
    assert_logged(play_silently("", TO_HOST_PAGE TAP("Return")),
                  "host '0.0.0.0:7777' via '' with ''");
    const char *script = TO_JOIN_PAGE;
    for (const char *const *typed = WORDS("\" 127.0.0.1 \"", "[::1]", "[::1]:9"); *typed; typed++)
        script = format("%sset setting gr.lobby.address %s\n" TAP("Down") TAP("Down") TAP("Return")
                            TAP("Escape") "step 2\n" TAP("Up") TAP("Up"),
                        script, *typed);
    child *run = play_silently(".port = 4000", script);
    for (const char *const *dialled = WORDS("'127.0.0.1:4000'", "'[::1]:4000'", "'[::1]:9'");
         *dialled; dialled++)
        assert_logged_once(run, "join", *dialled);
}

Test(lobby, with_a_relay_it_hosts_without_an_address_and_joins_by_a_code) {
    const char *options = ".relay = \"127.0.0.1:9\"";
    assert_logged(play_silently(options, TO_HOST_PAGE TAP("Return")), "host '' via '127.0.0.1:9'");
    assert_logged(play_silently(options, TO_JOIN_PAGE ENTER("ABCDE-23456") TAP("Down") ENTER("pw")
                                             TAP("Down") TAP("Return")),
                  "join 'ABCDE-23456' via '127.0.0.1:9' with 'pw'");
}

#define DIAL TO_JOIN_PAGE ENTER("127.0.0.1") TAP("Down") TAP("Down") TAP("Return")

Test(lobby, cancelling_gives_up_the_attempt_without_a_complaint) {
    child *run =
        play_silently("", DIAL "dump\n" TAP("Return") "step 3\ndump\n" TAP("Escape") TAP("Escape"));
    assert_text(dump_text(lobby_in(dump_at(run, 0)), "page"), "PAGE_JOINING");
    assert_text(dump_text(lobby_in(dump_at(run, 1)), "page"), "PAGE_JOIN");
    assert_text(dump_text(lobby_in(dump_at(run, 1)), "cause"), "");
    assert_logged(run, "called off");
    assert_logged_once(run, "back");
}

Test(lobby, one_that_has_gone_gives_up_its_attempt_and_leaves_nothing_in_the_state) {
    child *dialling = play_silently("", DIAL "press H\nstep 3\ndump\n");
    assert_logged(dialling, "called off");
    cr_assert_null(lobby_in(dump_at(dialling, 0)));
    child *typed =
        play_silently("", TO_JOIN_PAGE TAP("Down") ENTER("sesame") "dump\npress H\nstep\ndump\n");
    assert_text(dump_text(lobby_in(dump_at(typed, 0)), "password"), "sesame");
    assert_lacks(dump_show(dump_at(typed, 1)), "sesame");
}

Test(lobby, a_spectator_joins_by_its_menu_and_takes_no_seat) {
    const char *game = game_of(".spectators = true", false);
    match *m = match_host(2, game, .flags = WORDS("--min-players", "1"));
    child *spectator = live_start(game, "--data", folder_new());
    match_reach(m, 5);
    live_send(spectator,
              TO_JOIN_PAGE ENTER("%s") TAP("Down") ENTER(MATCH_PASSWORD) TAP("Down") TAP("Return")
                  TAP("Down") "press Return\nstep",
              m->address);
    child_await_log(m->players[1], "a spectator has joined", 1);
    m->players[++m->count] = spectator;
    match_reach(m, 10);
    match_finish(m);
}

Test(lobby, a_wrong_option_is_a_mistake_or_shows_the_kernels_refusal) {
    assert_logged_once(play_silently(".port = 70000", "step 2\n"), "a port from 1 to 65535");
    child *run = play_silently(".players = 9", TO_HOST_PAGE TAP("Return") "step\ndump\n");
    assert_text(dump_text(lobby_in(dump_at(run, 0)), "cause"),
                "A match has from 2 to 8 players, not 9");
}
