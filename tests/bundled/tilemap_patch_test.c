// A game in progress meets other files than its maps were made from: in a save, live, or as a room.
#include "tilemap_maps.h"

static const char *game_of(const char *map) { return with_map(game_with("mapped"), map); }

static const char *set_of(int first, const char *name, int columns) {
    return format("<tileset firstgid='%d' name='%s' tilewidth='2' tileheight='2' columns='%d'/>",
                  first, name, columns);
}

static const char *sheet_of(int first, const char *name, int columns) {
    return format("<tileset firstgid='%d' name='%s' tilewidth='2' tileheight='2'>"
                  "<image source='%s.png' width='%d' height='4'/></tileset>",
                  first, name, name, 2 * columns);
}

static const char *map_of(const char *tilesets, const char *objects) {
    return format(MAP("", "%s" LAYER("id='1' name='a'", "1,1") "<objectgroup>%s</objectgroup>"),
                  tilesets, objects);
}

static const char *guard(int id, int x) {
    return format("<object id='%d' name='g%d' type='Guard' x='%d'/>", id, id, x);
}

static const char *chest_of(int tile) {
    return format("<object id='1' type='Chest' gid='%d'/>", tile);
}

Test(tilemap_patch, a_changed_cell_and_a_tile_object_keep_their_tile_whatever_its_number) {
    const struct {
        const char *tilesets;
        int tile; // the last of the second row of "things"
    } patches[] = {
        {format("%s%s", sheet_of(1, "ground", 2), sheet_of(7, "things", 2)), 10},
        {format("%s%s", sheet_of(1, "ground", 2), sheet_of(5, "things", 3)), 9},
        {format("%s%s%s", set_of(1, "new", 0), sheet_of(3, "ground", 2), sheet_of(7, "things", 2)),
         10},
        {format("%s%s", sheet_of(1, "things", 2), sheet_of(5, "ground", 2)), 4},
        {format("%s%s", sheet_of(1, "ground", 3), sheet_of(7, "repainted", 2)), 10},
        {"<tileset firstgid='2' source='things.tsx'/>", 5},
    };
    const char *first =
        map_of(format("%s%s", sheet_of(1, "ground", 2), sheet_of(5, "things", 2)), chest_of(8));
    for (size_t i = 0; i < G_N_ELEMENTS(patches); i++) {
        const char *game = game_of(first), *tile = format("8000000%x", patches[i].tile),
                   *look = "cell 0 0\nstep 2\ncell 0 0\ncell 2 0\nexpect Chest hp == 9";
        file_write(game, "assets/things.tsx", sheet_of(1, "things", 2));
        child *live = live_start(game);
        live_send(live, "cell 0 0 80000008\ncell 2 0 0\nset Chest hp 9\nsave old");
        live_step(live, 1);
        with_map(game, map_of(patches[i].tilesets, chest_of(patches[i].tile)));
        live_send(live, "reload\n%s", look);
        assert_status(child_wait(live), 0);
        assert_text(said(live), format("%s %s 0", tile, tile));
        assert_text(said(play_well(game, format("load old\n%s\n", look))), said(live));
    }
}

Test(tilemap_patch, a_changed_cell_whose_tile_is_gone_is_as_in_the_file) {
    const char *game =
        game_of(map_of(format("%s%s", sheet_of(1, "ground", 2), sheet_of(5, "things", 2)), ""));
    play_quietly(game, "cell 0 0 8\ncell 2 0 2\nsave old\n");
    with_map(game, map_of(sheet_of(1, "ground", 2), ""));
    assert_text(said(play_well(game, "load old\ncell 0 0\nstep\ncell 0 0\ncell 2 0\n")),
                "1 assets/a.tmx: 1 changed cells are as in the file again, since their tiles are "
                "gone 1 2");
}

Test(tilemap_patch, what_a_save_notes_of_tilesets_is_in_no_hash_and_no_dump) {
    const json_t *a = dump_at(play_quietly(game_of(map_of(set_of(1, "a", 0), "")), "step\ndump\n"),
                              0),
                 *b = dump_at(play_quietly(game_of(map_of(set_of(1, "b", 0), "")), "step\ndump\n"),
                              0);
    assert_same_hash(a, b);
    assert_json(a, "systems", "{}");
}

static const char *guards_at(int x, int last) {
    return map_of("", format("%s%s%s%s%s", guard(1, x), guard(2, x), guard(3, x), guard(4, x),
                             guard(last, x)));
}

static const char *const taking = "delete g1\nset g2 enabled false\nset g3 owner null\nstep 3\n";
static const char *const all_taken =
    "step 2\nexpect count name:g1 == 0\nexpect g2 enabled == false\nexpect g3 owner == null\n"
    "expect g4 pos.x == 1\nexpect count name:g5 == 0\nexpect g6 pos.x == 1\nexpect count Guard == 4\n";

Test(tilemap_patch, what_the_game_has_taken_is_not_back_after_a_load_but_the_rest_is_patched) {
    const char *game = game_of(guards_at(0, 5));
    play_quietly(game, format("%ssave old\n", taking));
    with_map(game, guards_at(1, 6));
    play_quietly(game, format("load old\n%sreload\n%ssave new\n", all_taken, all_taken));
    play_quietly(game, format("load new\n%s", all_taken));
}

Test(tilemap_patch, a_live_edit_shows_a_taken_object_again_and_a_load_in_that_run_does_not) {
    const char *game = game_of(guards_at(0, 5));
    child *live = live_start(game);
    live_send(live, "%ssave old", taking);
    live_dump(live);
    with_map(game, guards_at(1, 6));
    live_send(live,
              "reload\nstep 2\nexpect g1 pos.x == 1\nexpect g2 enabled == true\n"
              "expect count Guard == 5\nload old\n%s",
              all_taken);
    assert_status(child_wait(live), 0);
}

static void write_world(const char *game, int x) {
    json_write(game, "assets/a.tmx",
               format("{'type': 'world', 'maps': [{'fileName': 'hall.tmx', 'x': 0, 'y': 0},"
                      "{'fileName': 'cave.tmx', 'x': %d, 'y': 0}]}",
                      x));
}

static void write_cave(const char *game, int first_tile, const char *objects) {
    file_write(game, "assets/cave.tmx", map_of(set_of(first_tile, "things", 0), objects));
}

static const char *game_of_world(void) {
    const char *game = game_of("");
    write_world(game, 10);
    file_write(game, "assets/hall.tmx", map_of("", ""));
    write_cave(game, 1, format("%s%s%s", guard(1, 0), guard(2, 0), guard(3, 0)));
    return game;
}

Test(tilemap_patch, a_map_that_moves_in_its_world_keeps_its_changed_cells_and_its_losses) {
    for (const char *const *away = WORDS("", "leave 10 0\n"); *away; away++) {
        const char *game = game_of_world();
        play_quietly(
            game,
            format("cell 10 0 2\ndelete g1\nset g3 enabled false\n%sstep 2\nsave old\n", *away));
        write_world(game, 20);
        assert_text(said(play_well(game, "load old\nstep 2\nreturn 20 0\nstep 3\ncell 20 0\n"
                                         "expect count Guard == 2\nexpect g2 pos.x == 20\n"
                                         "expect g3 pos.x == 20\nexpect g3 enabled == false\n"
                                         "expect count gr.tilemap == 3\n")),
                    "2");
    }
}

Test(tilemap_patch, a_map_comes_back_as_it_was_put_away_and_then_meets_its_file) {
    const char *game = game_of_world(),
               *back = "step\nexpect count Guard == 0\nreturn 10 0\nstep 3\ncell 10 0\n"
                       "expect count Guard == 3\nexpect g2 hp == 9\nexpect g3 pos.x == 11\n"
                       "expect g4 owner == cave.tmx\n";
    child *live = live_start(game);
    live_send(live, "cell 10 0 2\ndelete g1\nset g2 hp 9\nleave 10 0\nstep 2\nsave old");
    live_dump(live);
    write_cave(game, 5, format("%s%s%s%s", guard(1, 0), guard(2, 0), guard(3, 1), guard(4, 0)));
    live_send(live, "reload\n%s", back);
    assert_status(child_wait(live), 0);
    assert_text(said(live), "6");
    assert_text(said(play_well(game, format("load old\n%s", back))), "6");
}

Test(tilemap_patch, a_lone_map_is_neither_drawn_nor_solid_while_it_is_away) {
    const char *game =
        game_of(MAP("", TILES(PROPERTIES(PROPERTY("solid", "bool", "true"))) LAYER("", "2,0")));
    child *live = live_start(game);
    const long long map = dump_integer(live_dump(live), "scene_fields.map");
    live_send(live, "leave %lld\nstep\nprobe 0 0 1 1", map);
    assert_rows(live_picture(live, game), 0, 0, "....");
    live_send(live, "save away\nload away\nreturn %lld\nstep\nprobe 0 0 1 1", map);
    assert_rows(live_picture(live, game), 0, 0, "YY..");
    assert_status(child_wait(live), 0);
    assert_text(said(live), "[0,0 2,2 0,0 0,0]");
}

Test(tilemap_patch, an_object_that_is_away_meets_the_patch_when_it_is_back) {
    const char *game = game_of(guards_at(0, 5));
    const json_t *start = dump_at(play_quietly(game, "dump\n"), 0);
    const long long moved = dump_integer(dump_object(start, "g1"), "id"),
                    removed = dump_integer(dump_object(start, "g5"), "id");
    play_quietly(game, format("leave %lld\nleave %lld\nstep 2\nsave old\n", moved, removed));
    with_map(game, guards_at(1, 6));
    const child *run =
        play_quietly(game, format("load old\nstep 3\nexpect count Guard == 4\nreturn %lld\nstep 3\n"
                                  "expect g1 pos.x == 1\nexpect count Guard == 5\ndump\n",
                                  moved));
    cr_assert_null(json_object_get(dump_at(run, 0), "away"));
}

static void release(const char *game, int version) {
    file_write(game, "game.json", format("{\"game_version\": %d}", version));
}

// Guard 1 stands on duty, guard 2 walks off, and guard 3 grows.
static const char *sentries(int version) {
    const int x = 10 * version;
    return map_of(
        "",
        format(
            "<object id='1' name='g1' type='Guard' x='%d'><properties>" PROPERTY("hp", "int", "7")
                PROPERTY("motto", "string", "v%d") PROPERTY("post", "object", "9") PROPERTY(
                    "friend", "object",
                    "%d") "</properties></object>%s"
                          "<object id='3' name='g3' type='Guard' width='%d' height='2'/>%s"
                          "<object id='5' name='named%d' type='Guard'/>%s<object id='9' x='%d'/>",
            x, version, 5 + version, guard(2, x), x, guard(4, 0), version, guard(5 + version, 0),
            100 + x));
}

Test(tilemap_patch, a_later_version_moves_and_edits_an_object_and_leaves_what_the_player_did) {
    for (const char *const *away = WORDS("", "leave 0 0\n"); *away; away++) {
        const char *game = game_of(sentries(1));
        const long long map = dump_integer(
            dump_at(play_quietly(
                        game, format("set g1 hp 2\nset g1 awake true\ncreate Chest 12 0 owner g1\n"
                                     "set g2 pos 500 0\nset g3 hp 2\nset g4 hp 2\nset named1 hp 2\n"
                                     "step\ndump\n%sstep\nsave old\n",
                                     *away)),
                    0),
            "scene_fields.map");
        with_map(game, sentries(2));
        release(game, 2);
        const child *run = play_well(
            game,
            format(
                "load old\nstep\nreturn %lld\nstep 2\nexpect g1 pos.x == 20\nexpect Chest pos.x == 22\n"
                "expect g1 hp == 2\nexpect g1 awake == true\nexpect g1 motto == v2\n"
                "expect g1 post.x == 120\nexpect g1 friend == g7\nexpect g2 pos.x == 500\n"
                "expect g3 hp == 1\nexpect g3 scale.x == 20\nexpect g4 hp == 2\n"
                "expect named2 hp == 2\nexpect count Guard == 6\n",
                map));
        assert_text(said(run), "g1 by 10,0 g2 by 10,0 named2 by 0,0");
    }
}

Test(tilemap_patch, each_version_is_compared_with_the_one_that_the_save_last_met) {
    const char *game = game_of(sentries(1));
    play_quietly(game, "set g1 hp 2\nsave old\n");
    for (int version = 2; version < 4; version++) {
        with_map(game, sentries(version));
        release(game, version);
        assert_logged(
            play_well(game,
                      format("load old\nstep\nexpect g1 pos.x == %d\nexpect g1 hp == 2\nsave old\n",
                             10 * version)),
            "g1 by 10,0");
    }
    release(game, 4);
    play_quietly(game, "load old\nset g1 motto mine\nstep\nexpect g1 motto == mine\n");
    with_map(game, sentries(5));
    play_quietly(game, "set g1 hp 2\nsave new\n");
    with_map(game, sentries(6));
    play_quietly(game, "load new\nstep\nexpect g1 hp == 7\nexpect g1 pos.x == 60\n");
}

Test(tilemap_patch, what_is_away_meets_several_versions_and_is_not_back_before_its_time) {
    const char *game = game_of(sentries(1));
    const json_t *start = dump_at(play_quietly(game, "dump\n"), 0);
    const long long map = dump_integer(start, "scene_fields.map"),
                    grown = dump_integer(dump_object(start, "g3"), "id");
    play_quietly(game,
                 format("set g1 hp 2\nleave %lld\nstep\nleave %lld\nstep\nsave old\n", grown, map));
    for (int version = 2; version < 4; version++) {
        with_map(game, sentries(version));
        release(game, version);
        play_well(game, "load old\nstep 2\nexpect count Guard == 0\nsave old\n");
    }
    play_quietly(
        game,
        format(
            "load old\nreturn %lld\nstep 3\nexpect g1 pos.x == 30\nexpect g1 hp == 2\nexpect g1 friend == g8\n"
            "expect count name:g3 == 0\nreturn %lld\nstep 3\nexpect g3 scale.x == 30\n",
            map, grown));
}

static const char *chest_with(const char *coins) {
    return map_of(
        "",
        format(
            "<object id='1' type='Chest'><properties><property name='coins' type='list'>%s</property></properties></object>",
            coins));
}

Test(tilemap_patch, a_list_of_another_length_is_given_whole) {
    const char *game = game_of(chest_with("<item type='int' value='4'/>"));
    play_quietly(game, "set Chest coins.count 0\nset Chest hp 9\nsave old\n");
    with_map(game, chest_with("<item type='int' value='4'/><item type='int' value='5'/>"));
    release(game, 1);
    play_quietly(
        game,
        "load old\nstep\nexpect Chest coins[0] == 4\nexpect Chest coins[1] == 5\nexpect Chest hp == 9\n");
}

Test(tilemap_patch, a_map_that_a_later_version_moves_in_its_world_takes_along_what_is_in_it) {
    for (const char *const *away = WORDS("", "leave 10 0\n"); *away; away++) {
        const char *game = game_of_world();
        play_quietly(
            game,
            format("cell 10 0 2\ndelete g1\nset g2 hp 9\nset g3 pos 1 0\n%sstep 2\nsave old\n",
                   *away));
        write_world(game, 20);
        release(game, 1);
        assert_text(
            said(play_well(
                game, "load old\nstep 2\nreturn 20 0\nstep 3\ncell 20 0\nexpect count Guard == 2\n"
                      "expect g2 pos.x == 20\nexpect g2 hp == 9\nexpect g3 pos.x == 1\n")),
            "g2 by 10,0 g3 by 10,0 2");
    }
}

static const char *const elites =
    "<object id='1' name='a' type='Elite'><point/></object>"
    "<object id='2' name='b' type='Elite' width='3' height='4'>" PROPERTIES(
        PROPERTY("hp", "int", "7")) "</object>";

static void write_elite(const char *game, int hp) {
    json_write(game, "assets/Elite.type.json",
               format("{'version': 1, 'base': 'Guard', 'fields': {'hp': %d, 'awake': true},"
                      "'scale': [8, 9], 'collider': {'size': [5, 5]}, 'shape': 'circle'}",
                      hp));
}

Test(tilemap_patch, a_class_may_be_a_variant_whose_defaults_lie_under_the_properties) {
    const char *game = game_of(map_of("", elites));
    write_elite(game, 50);
    child *live = live_start(game);
    live_send(live, "expect a scale == 8 9\nexpect a shape == circle\nexpect a hp == 50\n"
                    "expect b scale == 3 4\nexpect b hp == 7\nexpect b awake == true");
    live_step(live, 1);
    write_elite(game, 60);
    live_send(live, "reload\nstep\nexpect a hp == 60\nexpect b hp == 7\nexpect count Guard == 2");
    assert_status(child_wait(live), 0);
    assert_text(live->err, "");
}

Test(tilemap_patch, a_variant_that_comes_later_is_created_then_or_when_its_map_is_back) {
    const char *game = game_of_world();
    write_cave(game, 1, elites);
    file_write(game, "assets/hall.tmx", map_of("", "<object id='1' type='Elite'/>"));
    child *live = live_start(game);
    live_send(live, "leave 10 0\nstep 2");
    live_dump(live);
    write_elite(game, 50);
    live_send(live,
              "reload\nstep 2\nexpect count Guard == 1\nreturn 10 0\nstep 2\n"
              "expect count Guard == 3\nexpect b hp == 7\nset b hp 8\nstep 2\nexpect b hp == 8");
    assert_status(child_wait(live), 0);
}
