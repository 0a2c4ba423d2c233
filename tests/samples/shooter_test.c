// samples/shooter, played through the script language. At 60 frames a second, the player moves
// 10/3 px a frame, a missile 10 and a monster 5/3.
#include "support/support.h"

#define TAP(key) "press " key "\nstep\nrelease " key "\nstep\n"

static child *start(const char *scene) {
    return live_start(game_of_sample("shooter"), "--scene", scene);
}

/// A plugin's mistake is only logged, so a clean run has an empty log.
static void finish(child *game) {
    assert_status(child_wait(game), 0);
    assert_text(game->err, "");
}

static json_t *after(child *game, const char *lines) {
    live_send(game, "%s", lines);
    return live_dump(game);
}

static void assert_at(const json_t *object, double x, double y) {
    assert_near(object, "pos.0", x, 0.05);
    assert_near(object, "pos.1", y, 0.05);
}

static const char *phase(const json_t *state) { return dump_text(state, "systems.Referee.phase"); }

static long long points(const json_t *state) { return dump_integer(state, "systems.Score.points"); }

Test(shooter, the_game_starts_with_a_player_and_two_monsters) {
    child *game = live_start(game_of_sample("shooter"));
    json_t *state = live_dump(game), *player = dump_object(state, "Player");
    assert_json(state, "scene", "\"start\"");
    assert_text(dump_names(state), "Player Monster Monster");
    assert_at(player, 640, 384);
    assert_json(player, "group", "1");
    assert_json(player, "scale", "[100, 100]");
    assert_json(player, "collider", "{\"size\": [40, 50], \"offset\": [0, 10]}");
    for (int i = 1; i <= 2; i++) {
        json_t *monster = dump_get(state, format("objects.%d", i));
        assert_at(monster, i == 1 ? 50 : 1230, 50);
        assert_json(monster, "group", "4");
        assert_json(monster, "scale", "[50, 50]");
        assert_json(monster, "collider", "{\"size\": [42, 42], \"offset\": [0, 0]}");
        assert_json(monster, "fields.hp", "5");
    }
    finish(game);
}

Test(shooter, the_player_moves_200_px_a_second_from_the_second_frame_and_may_leave_the_screen) {
    static const struct {
        const char *key;
        double x, y;
    } walks[] = {{"W", 640, -416}, {"A", -160, -416}, {"S", -160, 384}, {"D", 640, 384}};
    child *game = start("start");
    double x = 640, y = 384;
    for (size_t i = 0; i < G_N_ELEMENTS(walks); i++) {
        assert_at(dump_object(after(game, format("press %s\nstep", walks[i].key)), "Player"), x, y);
        json_t *state = after(game, format("step 240\nrelease %s\nstep 2", walks[i].key));
        assert_at(dump_object(state, "Player"), x = walks[i].x, y = walks[i].y);
    }
    finish(game);
}

Test(shooter, a_tap_fires_one_owned_missile_from_above_where_the_player_stood) {
    child *game = start("start");
    json_t *state = after(game, "press D\nstep 4\npress Space\nstep");
    json_t *missile = dump_object(state, "Missile_player");
    assert_at(dump_object(state, "Player"), 650 + 10.0 / 3, 384);
    assert_at(missile, 650, 334);
    assert_json(missile, "type", "\"Missile\"");
    assert_json(missile, "group", "2");
    assert_json(missile, "scale", "[25, 25]");
    assert_json(missile, "collider.size", "[15, 15]");
    assert_json(missile, "owner", dump_show(dump_get(state, "objects.0.id")));

    state = after(game, "step 33");
    assert_text(dump_names(state), "Player Missile_player Monster Monster");
    assert_at(dump_object(state, "Missile_player"), 650, 4);
    assert_json(dump_object(state, "Missile_player"), "dead", "false");
    assert_text(dump_names(after(game, "step 3")), "Player Monster Monster");
    finish(game);
}

Test(shooter, a_monster_patrols_25_px_to_each_side_at_100_px_a_second) {
    child *game = start("start");
    assert_at(dump_get(after(game, "step 6"), "objects.1"), 60, 50);
    double left = 60, right = 60;
    for (int frame = 0; frame < 60; frame++) {
        double x = dump_number(after(game, "step"), "objects.1.pos.0");
        left = fmin(left, x);
        right = fmax(right, x);
    }
    cr_assert(left == 25 && right == 75, "from %g to %g", left, right);
    finish(game);
}

Test(shooter, each_missile_takes_one_hp_and_the_fifth_ends_the_monster) {
    child *game = start("start");
    live_send(game, "set Player pos 50 200");
    for (int hp = 4; hp >= 0; hp--) {
        // The missile starts 100 px below, and the boxes meet within 28.5: on its eighth move.
        json_t *state = after(game, TAP("Space") "step 6");
        assert_json(dump_object(state, "Monster"), "fields.hp", format("%d", hp + 1));
        state = after(game, "step");
        assert_json(dump_object(state, "Monster"), "fields.hp", format("%d", hp));
        assert_json(dump_object(state, "Monster"), "dead", hp ? "false" : "true");
        assert_json(dump_object(state, "Missile_player"), "dead", "true");
        assert_text(dump_names(after(game, "step")),
                    hp ? "Player Monster Monster" : "Player Monster");
    }
    finish(game);
}

Test(shooter, on_the_title_screen_the_player_and_a_monster_touch_without_harm) {
    child *game = start("start");
    // The player's box starts 15 px above its centre, and the monster's ends at 71.
    assert_json(after(game, "set Player pos 50 86\nstep"), "objects.0.contacts", "0");
    json_t *state = after(game, "set Player pos 50 85\nstep 600");
    assert_text(dump_names(state), "Player Monster Monster");
    assert_json(state, "objects.0.contacts", "1");
    assert_json(state, "objects.1.contacts", "1");
    assert_json(state, "objects.1.fields.hp", "5");
    finish(game);
}

/// Holds Space and steers under the oldest enemy, until the stage ends. It does not dodge, so it
/// needs more hit points than a player has.
static json_t *fight(child *game) {
    json_t *state = after(game, "set Player hp 500\npress Space");
    for (int turn = 0; turn < 2000 && strcmp(phase(state), "PLAYING") == 0; turn++) {
        double x = dump_number(state, "objects.0.pos.0"), goal = x;
        for (size_t i = json_array_size(dump_get(state, "objects")); i--;) {
            const json_t *object = json_array_get(dump_get(state, "objects"), i);
            if (dump_integer(object, "group") == 4) goal = dump_number(object, "pos.0");
        }
        state = after(game, format("%s A\n%s D\nstep 12", goal < x - 40 ? "press" : "release",
                                   goal > x + 40 ? "press" : "release"));
    }
    return after(game, "release A\nrelease D\nrelease Space\nstep 120");
}

Test(shooter, two_stages_lead_to_a_win_and_then_to_a_new_game) {
    child *game = start("start");
    assert_json(after(game, TAP("Return")), "scene", "\"stage_01\"");
    json_t *state = fight(game);
    assert_text(phase(state), "CLEARED");
    long long first = points(state);
    cr_assert(first > 0);

    state = after(game, TAP("Return"));
    assert_json(state, "scene", "\"stage_02\"");
    cr_assert(points(state) == first);
    state = fight(game);
    assert_text(phase(state), "WON");
    long long total = points(state);
    cr_assert(total >= first + 5000, "the boss alone is worth 5,000");

    state = after(game, TAP("Return"));
    assert_json(state, "scene", "\"stage_01\"");
    assert_text(phase(state), "PLAYING");
    cr_assert(points(state) == 0);
    cr_assert(dump_integer(state, "systems.Score.best") == total);
    finish(game);
}

Test(shooter, a_player_who_never_moves_loses_and_can_try_again) {
    child *game = start("stage_01");
    json_t *state = after(game, "create Raider 640 560\n" TAP("Space") "step 10");
    for (int turn = 0; turn < 100 && strcmp(phase(state), "PLAYING") == 0; turn++)
        state = after(game, "step 120");
    assert_text(phase(state), "LOST");
    cr_assert(points(state) > 0);
    cr_assert(dump_count(after(game, "step 2"), "Player") == 0);

    state = after(game, TAP("Return"));
    assert_text(phase(state), "PLAYING");
    assert_json(state, "scene", "\"stage_01\"");
    assert_json(state, "scene_fields.wave", "1");
    assert_json(dump_object(state, "Player"), "fields.hp", "5");
    cr_assert(points(state) == 0);
    assert_json(after(game, TAP("Escape")), "scene", "\"start\"");
    finish(game);
}

Test(shooter, the_boss_owns_its_shields_and_they_die_with_it) {
    child *game = start("stage_02");
    json_t *state = after(game, "create Boss 640 220\nstep");
    cr_assert(dump_count(state, "Shield") == 6);
    live_send(game, "expect count Shield owner:Boss == 6");
    state = after(game, "set Boss hp 1\ncreate Missile 640 220\ncreate Missile 640 220\nstep");
    assert_json(dump_object(state, "Boss"), "dead", "true");
    live_send(game, "expect count Shield == 0");
    cr_assert(points(state) == 5000, "two missiles in one frame score once");
    finish(game);
}

Test(shooter, a_pause_holds_every_object_and_the_game_goes_on_after_it) {
    child *game = start("stage_01");
    json_t *paused = after(game, "press Space\nstep 300\n" TAP("P"));
    assert_text(phase(paused), "PAUSED");
    json_t *later = after(game, "press A\nstep 600");
    assert_json(later, "objects", dump_show(dump_get(paused, "objects")));
    assert_json(later, "systems.Sparks", dump_show(dump_get(paused, "systems.Sparks")));
    cr_assert(dump_number(after(game, TAP("P")), "objects.0.pos.0") < 640);
    finish(game);
}

Test(shooter, the_tool_places_and_removes_every_type_even_a_stranger) {
    static const char *const types[] = {"Bolt",   "Boss", "Missile", "Monster", "Pickup",  "Player",
                                        "Raider", "Rock", "Shield",  "Squad",   "Zeppelin"};
    const char *folder = game_of_sample("shooter");
    game_compile(folder, "zeppelin",
                 .source = "#include <graft/graft.h>\nGR_NO_FIELDS(Zeppelin);\n"
                           "GR_TYPE(Zeppelin, .group = 20);\n"
                           "GR_PLUGIN(\"zeppelin\") { gr_register(Zeppelin); }\n");
    child *game = live_start(folder);
    assert_json(after(game, TAP("T")), "scene", "\"tool\"");
    for (int i = 0; i < (int)G_N_ELEMENTS(types); i++) {
        live_send(game, "mouse 100 %d\n" TAP("Mouse Left"), 82 + 36 * i);
        json_t *state = after(game, "mouse 700 400\n" TAP("Mouse Left") "step 10");
        assert_at(dump_object(state, types[i]), 700, 400);
        assert_text(dump_names(after(game, TAP("Mouse Right"))), "");
    }
    finish(game);
}

Test(shooter, every_scene_draws_without_a_mistake) {
    const char *path = path_in(folder_new(), "scene.png");
    child *game = start("start");
    for (const char *const *scene = WORDS("start", "stage_01", "stage_02", "tool"); *scene;
         scene++) {
        live_send(game, "scene %s\nstep\ncreate Boss 640 220\ncreate Pickup 640 500", *scene);
        after(game, format("press Space\nstep 240\nscreenshot \"%s\"", path));
        picture shot = picture_read(path);
        cr_assert(shot.width == 1280 && shot.height == 768);
        cr_assert(picture_count(shot, 0xffffff) > 100, "%s has no white text or lights", *scene);
    }
    // The tests give wine no display, and so no OpenGL.
    assert_status(child_wait(game), 0);
    assert_lines(game->err, UNDER_WINE, "shaders are left out");
    assert_lines(game->err, UNDER_WINE, "");
}

static picture rock_with_flash(child *game, const char *seconds) {
    const char *path = path_in(folder_new(), "rock.png");
    after(game, format("set Rock flash %s\nscreenshot \"%s\"", seconds, path));
    return picture_read(path);
}

Test(shooter, in_a_stage_a_hit_lights_up_an_enemy_and_what_is_around_it) {
    linux_only("OpenGL without a window");
    child *game = start("stage_01");
    live_send(game, "step\ncreate Rock 640 300");
    picture calm = rock_with_flash(game, "0"), hit = rock_with_flash(game, "0.1");
    cr_assert(picture_at(calm, 640, 300) >> 16 < 0xd0);
    assert_pixel(hit, 640, 300, 0xffffff);
    cr_assert(picture_at(hit, 700, 300) >> 16 > (picture_at(calm, 700, 300) >> 16) + 20);
    finish(game);
}
