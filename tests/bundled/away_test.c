// What the bundled plugins do about rooms that are away.
#include "physics_kit.h"

#define OWNED(name, at, size, owner) \
    "create Thing " at " name " name " scale " size " owner " owner "\n"

// Two rooms, whose ids are 1 and 2.
#define ROOMS "create Lodger name Hall\ncreate Lodger name Cellar\n"
#define VISIT_ELSEWHERE "room away Hall\nstep 40\nroom back @1\n"

static const char *house(void) {
    const char *game = game_with("bodies", "lodger");
    file_copy(SOURCE_DIR "/tests/assets/tone.ogg", game, "assets/tone.ogg");
    return game;
}

static child *play_house(const char *script) {
    return play_quietly(house(), format(ROOMS "%s", script));
}

Test(away, a_tween_goes_on_from_where_it_was_or_ends_with_its_room) {
    play_house(
        "set Hall to_move Hall\nstep 21\nexpect Hall pos.x == 20 within 0.01\n" VISIT_ELSEWHERE
        "step 10\nexpect Hall pos.x == 30 within 0.01\nstep 30\nexpect Hall arrivals == 1\n"
        "set Hall to_move Hall\nstep 2\nroom away Hall\nstep\nexpect system:gr.tweens all.count == 1\n"
        "room delete @1\nstep 2\nexpect system:gr.tweens all.count == 0\n");
}

Test(away, a_tween_s_event_waits_for_its_caller) {
    play_house(
        "set Hall to_move Cellar\nstep 2\nroom away Hall\nstep 90\nexpect Cellar pos.x == 60\n"
        "room back @1\nstep 3\nexpect Hall arrivals == 1\nexpect system:gr.tweens all.count == 0\n");
}

// The first entry is the loop's pitch.
#define LOOP "expect system:gr.audio loops[1]."
#define ENTRIES "expect system:gr.audio loops.count == "

Test(away, a_loop_waits_with_its_fade_and_its_pitch_until_it_is_stopped_or_its_room_ends) {
    play_house("create Hearth owner Hall\nstep 30\n" VISIT_ELSEWHERE LOOP
               "channel < 0\nstep 15\n" LOOP "channel == 0\n" LOOP
               "level == 0.75 within 0.01\n" ENTRIES "2\n"
               "room away Hall\nstep\nroom hush 1\nstep\n" ENTRIES "0\n"
               "create Hearth owner Cellar\nroom away Cellar\nstep\n" ENTRIES
               "2\nroom delete @2\nstep 2\n" ENTRIES "0\n");
}

Test(away, loops_that_are_away_leave_their_channels_to_others) {
    const char *hearths = "";
    for (int i = 0; i < 32; i++) hearths = format("%screate Hearth owner Cellar\n", hearths);
    play_house(format("create Hearth owner Hall\nroom away Hall\n%sroom back @1\nstep 2\n" ENTRIES
                      "66\n" LOOP "channel < 0\nroom away Cellar\nstep\n" LOOP "channel == 0\n",
                      hearths));
}

Test(away, the_camera_stays_until_its_target_is_back) {
    play_house("set Hall pos 70 0\nroom watch Hall\nstep\n" VISIT_ELSEWHERE
               "expect system:gr.camera pos == 70 0\n"
               "set Hall pos 90 0\nstep\nexpect system:gr.camera pos == 90 0\n");
}

#define PILE_IN_HALL                       \
    OWNED("low", "0 -12", "24 24", "Hall") \
    OWNED("mid", "3 -36", "24 24", "Hall") OWNED("top", "0 -60", "24 24", "Hall")
#define FLOOR_IN(room) OWNED("floor", "0 20", "900 40", room) "set floor rigid.fixed true\n"

// `before` ends with a step. What follows must be the same, to the bit, with a visit as without.
static void assert_absence_leaves_no_trace(const char *game, const char *before,
                                           const char *const *paths) {
    const char *after = "";
    for (int i = 0; i < 3; i++) {
        after = format("%sstep %d\n", after, 1 + 20 * i);
        for (const char *const *path = paths; *path; path++)
            after = format("%sprint %s\n", after, *path);
    }
    const child *stayed = play_quietly(game, format(ROOMS "%s%s", before, after));
    const child *left = play_quietly(
        game, format(ROOMS "%sroom away Hall\nstep 40\nsave a.save\nload a.save\nroom back @1\n%s",
                     before, after));
    assert_text(left->out, stayed->out);
}

Test(away, a_pile_goes_on_exactly_whether_it_sleeps_or_settles_or_has_just_been_kicked) {
    const char *game = house();
    for (const char *const *wait = WORDS("step 120\nexpect top rigid.asleep == true\n", "step 9\n",
                                         "step 120\ndo kick top 9000 0\n");
         *wait; wait++)
        assert_absence_leaves_no_trace(
            game, format(FLOOR_IN("Hall") PILE_IN_HALL "%s", *wait),
            WORDS("top pos", "mid angle", "low pos", "top rigid.asleep"));
}

Test(away, a_pile_on_a_map_sleeps_on_unless_the_ground_has_gone) {
    const char *game = tile_rows_write(house(), "  |  |##");
    const char *asleep = "do map a.tmx\n" OWNED(
        "box", "16 20", "10 10", "Hall") "step 90\nexpect box rigid.asleep == true\n";
    for (const char *const *map = WORDS("", "set gr.tilemap owner Hall\n"); *map; map++)
        assert_absence_leaves_no_trace(game, format("%s%s", asleep, *map),
                                       WORDS("box pos", "box rigid.asleep"));
    play_quietly(
        game,
        format(
            ROOMS
            "%sroom away Hall\ndelete gr.tilemap\nstep 9\nroom back @1\nstep 40\nexpect box pos.y > 100\n",
            asleep));
}

Test(away, platforms_carry_their_riders_on_without_a_slip) {
    assert_absence_leaves_no_trace(
        house(),
        OWNED("raft", "0 20", "200 40", "Hall") "set raft rigid.moved true\nset raft pace 30 0\n" OWNED(
            "box", "0 -12", "24 24",
            "Hall") "create Walker 60 -12 scale 10 20 owner Hall\nstep 60\n",
        WORDS("box pos", "Walker pos", "Walker airborne"));
}

Test(away, a_variant_swings_on_from_a_variant_of_a_joint) {
    const char *game = house();
    file_write(game, "assets/Bob.type.json", "{\"version\": 1, \"base\": \"Thing\"}");
    file_write(game, "assets/Pin.type.json", "{\"version\": 1, \"base\": \"gr.joint\"}");
    assert_absence_leaves_no_trace(
        game,
        "create Bob 80 0 scale 20 20 owner Hall\ncreate Pin 1 0 owner Bob\nset Pin b Bob\nstep 40\nexpect Bob pos.y < 81\nexpect Bob pos.y > 20\n",
        WORDS("Bob pos", "Pin force"));
}

Test(away, a_pile_comes_back_to_a_floor_that_stayed_and_falls_if_that_has_moved) {
    play_house(
        FLOOR_IN("Cellar") PILE_IN_HALL
        "step 120\nset top wildest 0\n" VISIT_ELSEWHERE
        "step 60\nexpect top wildest < 1\nexpect top rigid.asleep == true\nexpect top pos == 0 -60 within 1\n"
        "room away Hall\nstep\nset floor pos.y 120\nstep\nroom away Cellar\nstep\nroom back @1\nroom back @2\n"
        "step 90\nexpect low pos.y == 88 within 1\n");
}

Test(away, a_sleeper_falls_while_its_floor_is_away_whichever_has_moved) {
    const char *asleep = FLOOR_IN("Cellar") PILE_IN_HALL "step 120\nroom away Cellar\n",
               *fallen = "step 40\nexpect top pos.y > 50\n";
    play_house(format("%s%s", asleep, fallen));
    play_house(format("%sroom away Hall\nstep\nroom back @1\n%s", asleep, fallen));
}

#define HUNG(beam_in, lamp_in)             \
    OWNED("beam", "0 0", "20 20", beam_in) \
    "set beam rigid.fixed true\n" OWNED("lamp", "0 50", "20 20", lamp_in)

Test(away, a_joint_between_two_rooms_waits_for_both_and_ends_with_either) {
    play_house(HUNG(
        "Hall",
        "Cellar") "join HINGE beam lamp 0 1\nstep 60\nroom away Hall\nroom away Cellar\nstep 9\n"
                  "room back @1\nroom back @2\nstep\nexpect lamp rigid.asleep == true\n"
                  "room away Hall\nstep 9\nexpect lamp pos.y > 55\nroom back @1\nstep 60\nexpect lamp pos == 0 50 within 1\n"
                  "room away Hall\nstep\nexpect count gr.joint == 1\nroom delete @1\nstep 3\nexpect count gr.joint == 0\n");
}

Test(away, a_sleeper_wakes_when_its_joint_leaves_and_when_that_returns) {
    play_house(FIXED("floor", "0 100", "900 40") HUNG(
        "Hall",
        "Cellar") "join HINGE lamp beam 0 1\nstep 60\n"
                  "expect lamp rigid.asleep == true\nroom away Hall\nstep 90\nexpect lamp pos.y == 70 within 1\n"
                  "expect lamp rigid.asleep == true\nroom back @1\nstep 60\nexpect lamp pos.y == 50 within 1\n");
}
