// Rooms: putting an owner and all that it owns away, and bringing them back.
#include "data/kit.h"

#include <signal.h>

// The ids are 1 to 5.
static const char hall[] =
    "create Claw name Hall\ncreate Beast 100 0 name Guard owner Hall angle 0.5 shape circle\n"
    "create Claw name Sword owner Guard\nset Sword attachment.offset 20 0\n"
    "set Sword shape polygon 0 -9 9 9 -9 9\ncreate Beast 300 0 name Sleeper owner Hall\n"
    "set Sleeper enabled false\nset Guard loot.count 2\nset Guard loot[1].tags.count 3\n"
    "create Beast 900 0 name Hero\nstep\n";

static child *play_hall(const char *game, const char *script) {
    return play_well(game, format("%s%s", hall, script));
}

static void assert_same_room(json_t *before, json_t *now) {
    for (const char *const *name = WORDS("Hall", "Guard", "Sword", "Sleeper"); *name; name++)
        assert_text(dump_show(dump_object(now, *name)), dump_show(dump_object(before, *name)));
}

Test(room, it_comes_back_as_it_left_and_nothing_takes_its_ids) {
    child *run = play_hall(
        game_with("bestiary"),
        "dump\ncall away Hall\ncall where @3\ncall back @3\ncall emit whistle\nstep 5\ncreate Claw name New\ndump\n"
        "call back @1\ncall where @3\ndump\nexpect New id == @6\ncall emit whistle\nexpect Guard heard == 1\n"
        "step\ncall emit whistle\nexpect Guard heard == 2\nexpect count owner:Hall == 2\ncall delete Hero\n");
    assert_text(dump_names(dump_at(run, 1)), "Hero New");
    assert_json(dump_at(run, 1), "away", "[1]");
    assert_same_room(dump_at(run, 0), dump_at(run, 2));
    assert_logged(run, "@3: alive 0, away 1");
    assert_logged(run, "back 0");
    assert_logged(run, "@3: alive 1, away 0");
    cr_assert(strstr(run->err, "is destroyed") > strstr(run->err, "delete 1"));
}

Test(room, its_contacts_end_and_its_timers_wait) {
    child *run = play_hall(
        game_with("bestiary"),
        "set Hero pos 110 0\ncall timer Guard 10\nstep 4\nexpect Hero contacts == 1\ncall away Hall\nexpect Hero contacts == 0\n"
        "step 30\ncall back @1\nstep 5\nexpect Hero contacts == 1\nexpect Guard ticks == 0\nstep\nexpect Guard ticks == 1\n"
        "step 20\nexpect Guard ticks == 1\nset Hero pos 900 0\ncall away Hall\ncall back @1\nsave a.save\n");
    assert_lines(run->err, 2, "Hero parts from Guard");
    assert_lines(run->err, 2, "Guard parts from Hero");
}

Test(room, it_is_saved_rewound_and_replayed_while_it_is_away) {
    const char *game = game_with("bestiary"), *rest = "step 2\ncall back @1\nstep 9\ndump\n";
    child *run = play_hall(
        game, format("record a.recording\ncall timer Guard 5\ncall away Hall\nstep\nsave a.save\n%s"
                     "rewind 10\nexpect count name:Guard == 0\nforward 10\ndump\n",
                     rest));
    const char *hash = dump_text(dump_at(run, 0), "hash");
    assert_json(dump_object(dump_at(run, 0), "Guard"), "fields.ticks", "1");
    assert_text(dump_text(dump_at(run, 1), "hash"), hash);
    assert_text(dump_text(dump_at(play_well(game, format("load a.save\n%s", rest)), 0), "hash"),
                hash);
    assert_text(dump_text(dump_at(play_well(game, "replay a.recording\ndump\n"), 0), "hash"), hash);
}

Test(room, what_is_away_is_in_the_hash) {
    const char *game = game_with("bestiary");
    child *first = play_hall(game, "call away Hall\ndump\n"),
          *second = play_hall(game, "set Guard hp 1\ncall away Hall\ndump\n");
    cr_assert_str_neq(dump_text(dump_at(first, 0), "hash"), dump_text(dump_at(second, 0), "hash"));
}

Test(room, it_comes_back_to_a_patched_game_as_a_slot_does) {
    const char *game = game_with("bestiary");
    play_hall(game, "set Guard combo 9\ncall away Hall\nsave a.save\n");
    bestiary_build(game, "-DRELEASE=2");
    play_well(
        game,
        "load a.save\nstep\ncall back @1\nstep\nexpect Guard hp == 5\nexpect Guard speed == 200\n"
        "expect Guard combo == 2\nexpect Guard loot[1].tags.count == 3\ncall emit roar\n"
        "call emit whistle\nexpect Guard heard == 1\n");
}

Test(room, it_ends_when_deleted_with_its_owner_and_with_the_scene) {
    const char *game = game_with("bestiary");
    static const char *const ends[] = {"call away Hall\ncall delete @1",
                                       "call away Guard\ndelete Hall",
                                       "call away Guard\ncall away Hall\ncall delete @1",
                                       "call away Guard\ncall away Hall\nscene Den"};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        child *run = play_hall(
            game,
            format("%s\nstep 2\ncall where @3\nexpect count Claw == 0\nsave a.save\n", ends[i]));
        assert_logged(run, "@3: alive 0, away 0");
        assert_lines(run->err, 1, "Guard is destroyed");
        cr_assert(strstr(run->err, "Guard is destroyed") < strstr(run->err, "@3: alive"));
    }
}

Test(room, one_inside_another_waits_for_its_owner) {
    play_hall(
        game_with("bestiary"),
        "call away Guard\ncall away Hall\ncall back @2\nexpect count name:Guard == 0\n"
        "call back @1\nexpect count name:Guard == 0\ncall back @2\nexpect Guard owner == Hall\n");
}

Test(room, a_save_holds_one_of_thousands) {
    const char *game = game_with("bestiary"), *claws = "{\"type\": \"Claw\"}";
    for (int i = 0; i < 13; i++) claws = format("%s,%s", claws, claws);
    type_file(game, "Horde", format("\"base\": \"Beast\", \"owns\": [%s]", claws));
    play_well(
        game,
        "create Horde\ncall away Horde\nsave a.save\nload a.save\ncall back @1\nexpect count Claw == 8192\n");
}

static const char three_rooms[] =
    "create Claw name A\ncreate Claw name B\ncreate Claw name C\ncreate Beast owner A\n"
    "create Claw owner B\ncreate Beast 90 0 owner C\ncreate Claw owner A\nstep\n";

// The rooms' slots lie between those of objects that come and go.
static const char *random_frame(GRand *random, bool *away, bool *has_guest) {
    const int room = g_rand_int_range(random, 0, 9);
    const char *move =
        room < 3 ? format("call %s @%d\n", away[room] ? "back" : "away", room + 1) : "";
    if (room < 3) away[room] = !away[room];
    const char *guest = !g_rand_boolean(random) ? ""
                        : *has_guest            ? "delete Guest\n"
                                                : "create Claw name Guest\n";
    *has_guest ^= *guest != 0;
    return format("%s%sdump\nstep\n", move, guest);
}

Test(room, history_gives_each_frame_the_rooms_that_it_had) {
    enum { FRAMES = 70 };
    const char *game = game_with("bestiary");
    for (unsigned seed = 1; seed < 4; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const char *script = three_rooms;
        bool away[3] = {0}, has_guest = false;
        for (int i = 0; i < FRAMES; i++)
            script = format("%s%s", script, random_frame(random, away, &has_guest));
        int visits[12], at = FRAMES;
        for (size_t i = 0; i < G_N_ELEMENTS(visits); i++) {
            const int ahead = g_rand_int_range(random, 0, FRAMES - at + 1);
            visits[i] = g_rand_int_range(random, 0, at + ahead + (at + ahead == 0));
            script =
                format("%sforward %d\nrewind %d\ndump\n", script, ahead, at + ahead - visits[i]);
            at = visits[i];
        }
        const child *run = play_well(
            game, format("%scall back @1\ncall back @2\ncall back @3\nexpect count Beast == 2\n"
                         "expect count owner:A == 2\nexpect count owner:B == 1\n",
                         script));
        for (int i = 0; i < (int)G_N_ELEMENTS(visits); i++)
            assert_same_hash(dump_at(run, FRAMES + i), dump_at(run, visits[i]));
    }
}

Test(room, rooms_and_their_past_survive_the_end_of_the_process) {
    linux_only("a kill");
    child *live = live_start(game_with("bestiary"));
    json_t *first = after(live, format("%scall away A\nstep 2", three_rooms)),
           *last = after(live, "step\ncall away B\nstep\ncall back @1\nstep");
    kill(child_game_process(live), SIGKILL);
    assert_same_hash(live_reload(live), last);
    assert_same_hash(after(live, "rewind 3"), first);
    live_send(live, "call back @1\nexpect count owner:A == 2");
    child_wait(live);
    cr_assert_null(strstr(live->err, "expect"), "%s", live->err);
}

Test(room, history_holds_a_room_that_is_away_once) {
    const char *game = game_with("bestiary"), *script = "create Claw name Hall\n";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) claws = g_string_new("{\"type\": \"Claw\"}");
    for (int i = 0; i < 2000; i++)
        g_string_append_printf(claws, ",{\"type\": \"Claw\", \"pos\": [%f, %f]}",
                               g_rand_double(random), g_rand_double(random));
    type_file(game, "Horde", format("\"base\": \"Beast\", \"owns\": [%s]", claws->str));
    file_write(game, "game.json", "{\"history_mb\": 6}");
    for (int i = 0; i < 20; i++) script = format("%screate Horde\ncall away Horde\nstep\n", script);
    play_well(game, format("%sstep 600\nrewind 590\nexpect count Claw == 1\n", script));
}
