// Playing a match: input, prediction, and what must stay local or happen once.
#include "support/match.h"

static match *pair_of(const char *game) {
    match *m = match_host(2, game);
    match_join(m, game);
    return m;
}

static match *pair(void) { return pair_of(game_with("skirmish")); }

Test(online, each_machine_steers_its_own_player_as_on_one_screen) {
    const char *game = game_with("skirmish");
    match *m = pair_of(game);
    live_send(m->players[1], "step 5\ntap Space");
    live_send(m->players[2], "press Right\nstep 30\nrelease Right\ntap Space\nmouse 100.5 20");
    json_t *online = match_reach(m, 60);
    json_t *couch =
        dump_at(game_play(game, "pad 1 plug\npad 1 press Right\nstep 5\ntap Space\nstep 23\n"
                                "pad 1 release Right\npad 1 press A\nstep 30\ndump\n"),
                0);
    for (const char *const *name = WORDS("P1", "P2"); *name; name++)
        for (const char *const *path = WORDS("pos", "fields.shots", "fields.luck"); *path; path++)
            cr_assert(dump_equal(dump_get(dump_object(online, *name), *path),
                                 dump_get(dump_object(couch, *name), *path)),
                      "%s %s", *name, *path);
    assert_json(dump_object(online, "P2"), "pos", "[4060, 0]");
    assert_json(dump_object(online, "P2"), "fields.aim", "[100.5, 20]");
    assert_json(dump_object(online, "P1"), "fields.aim", "[0, 0]");
    assert_json(dump_object(online, "P3"), "fields.connected", "false");
    assert_text(dump_text(online, "scene_fields.heard"), "match_began joined1 joined2 ");
    match_finish(m);
}

Test(online, a_machines_first_controller_and_its_text_are_its_players) {
    match *m = pair();
    live_send(m->players[2],
              "pad 0 plug\npad 0 stick left 0.6 0\nstep 60\npad 0 unplug\ntype 안녕");
    json_t *end = match_reach(m, 90);
    assert_near(dump_object(end, "P2"), "pos.0", 4060, 0.02);
    assert_json(dump_object(end, "P1"), "pos", "[2000, 0]");
    assert_line(dump_text(end, "scene_fields.heard"), "안녕2");
    match_finish(m);
}

Test(online, a_key_that_is_nobodys_is_down_while_any_player_holds_it) {
    match *m = pair();
    live_send(m->players[1], "press T\nstep 10\nrelease T");
    live_send(m->players[2], "step 2\ntap T\nstep 2\ntap T\nstep 12\ntap T");
    assert_json(match_reach(m, 30), "scene_fields.taps", "2");
    match_finish(m);
}

Test(online, local_input_shows_at_once_and_a_wrong_guess_is_put_right) {
    match *m = pair();
    live_send(m->players[2], "press Right\nstep 10");
    assert_json(dump_object(live_dump(m->players[2]), "P2"), "pos", "[4020, 0]");
    assert_json(dump_object(live_dump(m->players[2]), "P1"), "pos", "[2000, 0]");
    live_send(m->players[1], "press Right");
    assert_json(dump_object(match_reach(m, 10), "P1"), "pos", "[2020, 0]");
    match_finish(m);
}

Test(online, input_comes_after_the_delay_that_is_set) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game);
    match_join(m, game, .flags = WORDS("--input-delay", "3"));
    live_send(m->players[2], "step 5\npress Right");
    assert_json(dump_object(match_reach(m, 15), "P2"), "pos", "[4014, 0]");
    match_finish(m);
}

Test(online, a_machine_that_is_too_far_ahead_waits_and_says_for_whom) {
    match *m = pair();
    live_send(m->players[1], "step 100\ndump");
    child_await_log(m->players[1], "waiting for player 2", 1);
    assert_text(m->players[1]->out, "");
    live_send(m->players[2], "step 100");
    assert_json(dump_parse(child_read_line(m->players[1])), "frame", "100");
    match_finish(m);
}

Test(online, eight_players_on_a_bad_network_end_with_one_hash) {
    const char *game = game_with("skirmish");
    match *m =
        match_host(8, game, .flags = WORDS("--delay", "10", "--jitter", "10", "--loss", "20"));
    while (m->count < 8) match_join(m, game);
    GRand *dice = g_rand_new_with_seed(7);
    for (int i = 0; i < 8 * 20; i++)
        live_send(m->players[1 + i % 8], "%s Right\nmouse %d 9\nstep %d\ntap Space",
                  g_rand_boolean(dice) ? "press" : "release", i, g_rand_int_range(dice, 0, 9));
    g_rand_free(dice);
    assert_json(dump_object(match_reach(m, 220), "P3"), "fields.shots", "20");
    for (int i = 1; i <= 8; i++) assert_lines(m->players[i]->err, 20, "player 2 fires");
    match_finish(m);
}

Test(online, bindings_are_each_players_own_and_other_settings_stay_at_home) {
    const char *game = game_with("skirmish"), *data[] = {folder_new(), folder_new()};
    file_write(data[0], "settings.json", "{\"version\": 1, \"settings\": {\"level\": \"hard\"}}");
    file_write(data[1], "settings.json",
               "{\"version\": 1, \"settings\": {\"gr.bind.1.fire\": \"G\", \"nick\": \"둘째\"}}");
    match *m = match_host(2, game, .data = data[0]);
    match_join(m, game, .data = data[1]);
    live_send(m->players[1], "tap G\ntap Space\ntap Space");
    live_send(m->players[2], "tap G\ntap Space");
    json_t *first = match_reach(m, 10);
    assert_json(dump_object(first, "P1"), "fields.shots", "2");
    assert_json(dump_object(first, "P2"), "fields.shots", "1");
    assert_text(dump_text(dump_object(first, "P2"), "fields.nick"), "둘째");
    assert_text(dump_text(first, "scene_fields.level"), "usual");

    live_send(m->players[2], "tap B\ntap F\ntap O");
    json_t *second = match_reach(m, 20);
    assert_json(dump_object(second, "P2"), "fields.shots", "2");
    assert_text(dump_text(second, "scene_fields.level"), "shared");
    match_finish(m);
    const char *hosts = file_read(path_in(data[0], "settings.json"), NULL);
    cr_assert(strstr(hosts, "hard") && !strstr(hosts, "bind") && !strstr(hosts, "nick"), "%s",
              hosts);
    assert_line(file_read(path_in(data[1], "settings.json"), NULL), "gr.bind.1.fire", "\"F\"");
}

Test(online, each_machine_draws_its_own_view_and_knows_whose_it_is) {
    const char *game = game_with("skirmish");
    match *m = pair_of(game);
    match_reach(m, 2);
    for (int player = 1; player <= 2; player++) {
        live_send(m->players[player], "screenshot %d.png", player);
        live_dump(m->players[player]);
        const picture seen = picture_read(format("%s/%d.png", game, player));
        assert_pixel(seen, 640, 384, player == 1 ? 0xff0000U : 0x00ff00U);
        cr_assert_eq(picture_count(seen, player == 1 ? 0x00ff00 : 0xff0000), 0);
        assert_pixel(seen, 5 + 10 * player, 715, 0xffff00U);
    }
    match_finish(m);
    assert_status(game_play(game, "step\nscreenshot couch.png\n"), 0);
    assert_pixel(picture_read(path_in(game, "couch.png")), 200, 100, 0xff0000U);
    assert_pixel(picture_read(path_in(game, "couch.png")), 400, 100, 0x00ff00U);
}

enum { SHOT_SAMPLES = 4410 };

static void write_shot(const char *game) {
    static const char head[] =
        "RIFF\x98\x22\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data\x74\x22\0\0";
    static char wav[sizeof head - 1 + 2 * (size_t)SHOT_SAMPLES];
    memset(wav, 0x10, sizeof wav);
    memcpy(wav, head, sizeof head - 1);
    file_write_bytes(game, "assets/shot.wav", wav, sizeof wav);
}

// By their sum, since two may sound together. It waits for half a second more of the mix.
static double shots_heard(child *c, const char *game) {
    const char *path = path_in(game, "sdlaudio.raw");
    size_t from, size;
    file_read(path, &from);
    const int16_t *mix;
    do {
        cr_assert(child_poll(c, 0.02));
        mix = (const void *)file_read(path, &size);
    } while (size < from + (size_t)20 * SHOT_SAMPLES);
    double sum = 0;
    for (size_t i = 0; i < size / 2; i += 2) sum += mix[i];
    return sum / 0x1010 / SHOT_SAMPLES;
}

Test(online, a_sound_plays_once_however_often_its_frame_runs_and_also_if_it_was_not_foreseen) {
    const char *game = game_with("skirmish");
    write_shot(game);
    match *m = match_host(
        2, game, .env = WORDS("SKIRMISH_SOUND=1", "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIODELAY=1"));
    match_join(m, game);
    live_send(m->players[1], "step 10\ntap Space\nstep 3");
    live_dump(m->players[1]);
    for (int frame = 0; frame < 8; frame++) {
        live_send(m->players[2], "mouse %d 1\nstep\nconfirm", frame);
        live_dump(m->players[2]);
    }
    cr_assert_float_eq(shots_heard(m->players[1], game), 1, 0.1);
    live_send(m->players[2], "tap Space");
    match_reach(m, 15);
    cr_assert_float_eq(shots_heard(m->players[1], game), 2, 0.1);
    match_finish(m);
}

Test(online, a_volume_for_everyone_is_a_share_of_each_machines_own) {
    const char *game = game_with("skirmish"), *data = folder_new();
    write_shot(game);
    file_write(data, "settings.json", "{\"version\": 1, \"settings\": {\"gr.volume\": \"80\"}}");
    match *m = match_host(
        2, game, .data = data,
        .env = WORDS("SKIRMISH_SOUND=1", "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIODELAY=1"));
    match_join(m, game);
    live_send(m->players[1], "tap M");
    live_send(m->players[2], "tap M\ntap M\ntap N");
    match_reach(m, 10);
    live_send(m->players[1], "tap Space");
    match_reach(m, 15);
    cr_assert_float_eq(shots_heard(m->players[1], game), 0.8 / 2 * 0.5, 0.03);
    match_finish(m);
    assert_line(file_read(path_in(data, "settings.json"), NULL), "gr.volume", "\"40\"");
}

static void guess_wrongly(const char *const *flags) {
    const char *game = game_with("skirmish"), *data = folder_new();
    match *m = match_host(2, game, .data = data, .flags = flags);
    match_join(m, game);
    int frame = 0;
    for (const char *const *key = WORDS("S", "Q", "C"); *key; key++) {
        live_send(m->players[1], "press %s\nstep", *key);
        live_dump(m->players[1]);
        live_send(m->players[2], "tap V");
        json_t *after = match_reach(m, frame += 10);
        assert_json(after, "fault", "null");
        assert_json(after, "scene_fields.has_save", "false");
    }
    match_finish(m);
    assert_not_logged(m->players[1], "abort");
    cr_assert(!strstr(folder_names(data), "slot"), "%s", folder_names(data));
}

Test(online, a_save_a_quit_and_a_fault_that_were_guessed_wrongly_never_happen) {
    guess_wrongly(NULL);
    guess_wrongly(WORDS("--release"));
}

Test(online, confirm_is_answered_when_the_host_has_loaded_at_a_later_frame) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game);
    match_join(m, game, .flags = WORDS("--input-delay", "8"));
    live_send(m->players[1], "tap S\nstep 20\npress L\nstep");
    live_send(m->players[2], "step 20");
    live_dump(m->players[2]);
    live_send(m->players[1], "confirm");
    assert_json(live_dump(m->players[1]), "frame", "1");
    live_send(m->players[2], "confirm");
    assert_json(live_dump(m->players[2]), "frame", "20");
}

Test(online, a_game_that_has_heard_of_the_end_has_its_own_slots_again) {
    const char *game = game_with("skirmish"), *data = folder_new();
    assert_status(game_play(game, "tap Space\ntap S\n", "--data", data), 0);
    match *m = match_host(2, game);
    match_join(m, game, .data = data, .env = WORDS("SKIRMISH_GOES_HOME=1"));
    match_reach(m, 5);
    live_step(m->players[2], 5);
    assert_status(child_wait(m->players[1]), 0);
    child_await_log(m->players[2], "the host has left", 1);
    json_t *home = live_step(m->players[2], 5);
    assert_json(dump_object(home, "P1"), "fields.shots", "1");
    assert_text(dump_text(home, "scene_fields.heard"), "loaded ");
}

Test(online, a_quit_that_is_certain_ends_every_machine_at_its_frame) {
    match *m = pair();
    live_send(m->players[1], "step 9\npress Q\nstep 100\ndump");
    live_send(m->players[2], "step 100\ndump");
    match_finish(m);
    assert_json(dump_at(m->players[1], 0), "frame", "10");
    assert_same_hash(dump_at(m->players[1], 0), dump_at(m->players[2], 0));
}

Test(online, a_load_reaches_every_machine_and_a_matchs_save_plays_on_offline) {
    const char *game = game_with("skirmish"), *data = folder_new();
    match *m = match_host(2, game);
    match_join(m, game, .data = data);
    live_send(m->players[1], "step 9\ntap S");
    live_send(m->players[2], "press Right");
    match_reach(m, 15);
    assert_json(match_reach(m, 100), "scene_fields.has_save", "true");
    live_send(m->players[1], "press L\nstep 40\nconfirm");
    live_send(m->players[2], "step 40\nconfirm");
    json_t *loaded = live_dump(m->players[1]);
    assert_same_hash(live_dump(m->players[2]), loaded);
    assert_json(loaded, "frame", "49");
    assert_json(dump_object(loaded, "P2"), "pos", "[4098, 0]");
    assert_text(dump_text(loaded, "scene_fields.heard"), "match_began joined1 joined2 loaded ");
    match_finish(m);

    json_t *alone =
        dump_at(game_play(game, "tap L\npress Right\nstep 10\ndump\n", "--data", data), 0);
    assert_json(dump_object(alone, "P1"), "pos", "[2020, 0]");
    assert_line(dump_text(alone, "scene_fields.heard"), "match_ended");
}

Test(online, every_machines_recording_replays_offline) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game, .flags = WORDS("--record", "1.recording", "--delay", "10"));
    match_join(m, game, .flags = WORDS("--record", "2.recording", "--release"));
    live_send(m->players[1], "step 7\ntap Space\ntap S\nstep 30\ntap L\nstep 37\nconfirm");
    live_send(m->players[2], "press Right\nstep 30\ntap Space\nstep 48\nconfirm");
    json_t *end = live_dump(m->players[1]);
    match_finish(m);
    for (int player = 1; player <= 2; player++) {
        child *replayed = game_play(game, format("replay %d.recording\ndump\n", player));
        assert_status(replayed, 0);
        assert_same_hash(dump_at(replayed, 0), end);
    }
}

Test(online, a_desync_is_named_recorded_and_healed) {
    const char *game = game_with("skirmish"), *data = folder_new();
    match *m = match_host(2, game);
    match_join(m, game, .data = data, .env = WORDS("SKIRMISH_DRIFT=37"));
    assert_json(dump_object(match_reach(m, 80), "P2"), "fields.luck", "0");
    match_reach(m, 120);
    child_await_log(m->players[1], "reports", 1);
    for (int i = 2; i >= 1; i--) {
        assert_status(child_wait(m->players[i]), 0);
        assert_logged_once(m->players[i], "desync at frame 37", "object \"P2\"",
                           "fields.luck is 0.0 on the host, and 7.0 on player 2's machine");
    }
    child *replayed =
        run_graft("run", game, "--headless", "--replay", path_in(data, "desync-2.recording"));
    assert_status(replayed, 1);
    assert_logged(replayed, "diverges", "frame 37");
}

Test(online, an_edit_on_the_host_reaches_the_others_and_time_cannot_be_rewound) {
    match *m = pair();
    live_send(m->players[1], "step 5\nset P2 shots 9");
    live_dump(m->players[1]);
    assert_json(dump_object(match_reach(m, 30), "P2"), "fields.shots", "9");
    live_send(m->players[2], "rewind 1");
    assert_status(child_wait(m->players[2]), 1);
    assert_logged(m->players[2], "time cannot jump during a match");
}

Test(online, confirm_does_nothing_offline) {
    assert_status(game_play(game_with("skirmish"), "step\nconfirm\nexpect game frame == 1\n"), 0);
}
