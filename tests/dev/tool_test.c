// The service for tools, through tests/plugins/spyglass.c, and --profile.
#include "support/travel.h"

static const char *duel(void) {
    const char *game = game_with("spyglass");
    game_compile(game, "duel",
                 .source = SOURCE(
                     GR_NO_FIELDS(Arrow); GR_NO_FIELDS(Deer); GR_NO_FIELDS(Wood);
                     static void fly(gr_object * self, Arrow * a, float dt) {
                         self->collider.size = gr_xy(2, 2);
                         self->pos.x += 10;
                     } static void hit(gr_object * self, Arrow * a, const gr_object *other) {
                         gr_emit("struck", 7, "deep");
                         gr_delete(other->id);
                     } static bool born(gr_object * self, Deer * d) {
                         self->collider.size = gr_xy(2, 2);
                         gr_connect(self->id, "struck");
                         return true;
                     } static void hear(gr_object * self, Deer * d, const gr_event *e) {
                     } static void enter(Wood * w) {
                         gr_check_groups(1, 2, true);
                         gr_create((gr_spawn){.type = "Arrow"});
                         gr_create((gr_spawn){.type = "Deer", .pos = {30, 0}});
                     } GR_TYPE(Arrow, .group = 1, .update = fly, .collision_enter = hit);
                     GR_TYPE(Deer, .group = 2, .init = born, .event = hear);
                     GR_SCENE(Wood, .enter = enter); GR_PLUGIN("duel") {
                         gr_register(Arrow);
                         gr_register(Deer);
                         gr_register(Wood);
                     }));
    return game;
}

Test(tool, notes_tell_what_happened_once_they_are_wanted) {
    child *run = play_well(duel(), "spy want 120\nstep 5\ncreate Deer\nspy notes");
    assert_logged_once(run, "3 enter [Arrow] [Deer]");
    assert_logged_once(run, "3 event [Arrow] [Deer] struck(7, \"deep\")");
    assert_logged_once(run, "3 deleted [Deer] [Arrow] collision_enter");
    assert_logged_once(run, "exit [Arrow] [Deer]");
    assert_logged_once(run, "5 created [Deer] [] an edit");
}

Test(tool, who_deleted_an_object_is_known_without_asking_ahead) {
    child *run = play_well(duel(), "spy follow Deer\nstep 9\nspy ending\nspy notes");
    assert_lines(run->err, 2, "3 deleted [Deer] [Arrow] collision_enter");
    assert_not_logged(run, "enter [");
}

Test(tool, a_crowd_s_contacts_push_out_no_other_note) {
    const char *game = duel();
    game_compile(game, "crowd",
                 .source = SOURCE(
                     static const char *meet(int count, const char *const *words) {
                         gr_check_groups(3, 4, true);
                         for (int i = 0; i < 140; i++)
                             gr_create((gr_spawn){"Deer", .pos = {500, 500}, .group = 3 + i % 2});
                         return NULL;
                     } GR_PLUGIN("crowd") { gr_register_command("crowd", meet); }));
    child *run = play_well(game, "spy want 120\nspy follow Arrow\nstep 5\ncrowd\nstep\nspy notes");
    assert_lines(run->err, 4096, "6 enter [Deer] [Deer]");
    assert_logged_once(run, "3 enter [Arrow] [Deer]");
    assert_logged_once(run, "3 deleted [Deer] [Arrow]");
    cr_assert(strstr(run->err, "3 enter [Arrow]") < strstr(run->err, "3 deleted [Deer]"));
}

Test(tool, notes_of_a_future_that_was_left_are_gone) {
    child *run = play_well(duel(), "spy want 120\nstep 5\nrewind 4\nspy notes");
    assert_not_logged(run, "[Deer]");
}

Test(tool, the_path_is_played_again_after_an_edit_and_after_a_reload) {
    const char *game = game_with("spyglass");
    walker_build(game, "-DBOOST=1");
    child *live = live_start(game);
    live_send(live, "press D\nstep 60\nrewind 30\nspy follow Walker\nspy path");
    json_t *before = live_dump(live);
    assert_logged(live, "61 footprints, to x 60 in frame 60.");
    live_send(live, "set Walker speed 120\nspy path\nset Walker speed 60");
    walker_build(game, "-DBOOST=3");
    live_send(live, "reload\nspy path");
    assert_same_hash(live_dump(live), before);
    assert_logged(live, "61 footprints, to x 90 in frame 60.");
    assert_logged(live, "61 footprints, to x 120 in frame 60.");
}

Test(tool, playing_the_future_for_a_path_saves_nothing_and_survives_its_fault) {
    const char *game = game_with("spyglass");
    walker_build(game, "-DBOOST=1");
    child *run = live_start(game, "--data", folder_new());
    live_send(run, "step 5\n" TAP("S") TAP("X") TAP("S") TAP("X") TAP("C") "rewind 8");
    live_dump(run);
    walker_build(game, "-DBOOST=2");
    live_send(run, "reload\nspy follow Walker\nspy times\nspy path");
    assert_json(live_dump(run), "frame", "5");
    assert_logged(run, "faulted 0");
    assert_logged(run, "footprints", "in frame 13.");
    assert_lines(run->err, 2, "gr.saved");
    assert_logged_once(run, "bad pointer");
}

Test(tool, history_is_marked_and_can_be_moved_through) {
    const char *game = game_with("spyglass");
    walker_build(game, "-DBOOST=1");
    child *live = live_start(game);
    live_send(live, "step 4\nscene road\nstep 4");
    live_dump(live);
    walker_build(game, "-DBOOST=2");
    live_send(live, "reload\nstep 2\nspy move -3\nspy times");
    assert_json(live_dump(live), "frame", "7");
    assert_logged(live, "past 7 future 3");
    assert_logged(live, "mark 2 at -2.");
    assert_logged(live, "mark 1 at 1.");
    assert_lines(live->err, 2, "mark ");
}

Test(tool, an_edit_is_recorded_and_a_failure_ends_nothing) {
    const char *game = game_with("spyglass", "walker");
    child *run = play_well(game,
                           "press D\nstep 3\nspy run \"set Walker speed 600\"\nstep 3\n"
                           "spy run \"set Walker sped 1\"\nspy failure\ndump",
                           "--record", "a.recording");
    assert_logged(run, "failure [", "sped");
    assert_near(walker_of(run), "pos.0", 33, 0.01);
    assert_same_hash(dump_at(play_well(game, "replay a.recording\ndump"), 0), dump_at(run, 0));
}

Test(tool, its_own_command_cannot_change_the_game) {
    child *run = play_well(game_with("spyglass", "walker"),
                           "spy meddle Walker\nstep 2\nexpect count Walker == 1");
    assert_logged(run, "gr_delete");
}

Test(tool, costs_cover_every_frame_since_they_were_read) {
    child *run = play_well(duel(), "step\nspy want 4\nstep 2\nspy costs\nstep\nspy costs");
    assert_not_logged(run, "cost 1 ");
    for (int frame = 2; frame <= 4; frame++)
        assert_logged_once(run,
                           format("cost %d update [plugins/duel" SO "] [Arrow] [update] 1", frame));
    assert_logged_once(run, "cost 3 collision [plugins/duel" SO "] [Arrow] [collision_enter] 1");
    assert_logged_once(run, "cost 3 collision [] [] [] 0");
}

Test(tool, files_tell_their_declarations_their_changes_and_their_refusals) {
    const char *game = game_with("spyglass");
    walker_build(game, "-DSPEED=60");
    child *live = live_start(game);
    live_dump(live);
    walker_build(game, "-DSPEED=90", "-DEXTRA(F)=F(i32,lives,3)");
    file_write(game, "plugins/junk" SO, "not a library");
    live_send(live, "reload\nspy files");
    live_dump(live);
    assert_logged(live, "file plugins/walker" SO " runs 1 []");
    assert_logged(live, "Walker.speed: default changed from 60 to 90");
    assert_logged(live, "Walker.lives: added");
    assert_logged(live, "Walker.taps: kept");
    assert_logged(live, "object type Walker");
    assert_logged(live, "file plugins/junk" SO " runs 0 [");
    assert_not_logged(live, "file plugins/junk" SO " runs 0 []");
}

Test(tool, a_release_has_no_service) {
    child *run = game_play(game_with("spyglass", "walker"), "spy times", "--release");
    assert_status(run, 1);
    assert_logged(run, "no service");
}

Test(tool, a_trace_has_slices_that_nest_for_each_frame_step_and_callback) {
    const char *game = duel();
    play_well(game, "step 5", "--profile", "시간 a.json", "--release");
    json_t *events = dump_parse(file_read(path_in(game, "시간 a.json"), NULL));
    assert_json(events, "0.args.version", "1");
    int frames = 0, updates = 0;
    double ends[3] = {0}, last_start = 0;
    for (size_t i = 1; i < json_array_size(events); i++) {
        const json_t *slice = json_array_get(events, i);
        const char *category = dump_text(slice, "cat");
        int depth = !strcmp(category, "frame") ? 0 : !strcmp(category, "step") ? 1 : 2;
        double start = dump_number(slice, "ts"), end = start + dump_number(slice, "dur");
        assert_json(slice, "ph", "\"X\"");
        cr_assert(start >= last_start && start >= ends[depth] && end > start &&
                      (!depth || end <= ends[depth - 1]),
                  "%s", dump_show(slice));
        last_start = start;
        ends[depth] = end;
        frames += !depth;
        updates += !strcmp(dump_text(slice, "name"), "Arrow update");
    }
    cr_assert(frames == 5 && updates == 5, "%d frames, %d updates", frames, updates);
}

Test(tool, a_trace_that_cannot_be_written_is_named) {
    child *run = game_play(game_with("walker"), "step", "--profile", "absent/a.json");
    assert_status(run, 1);
    assert_logged(run, "absent/a.json", "cannot write");
}
