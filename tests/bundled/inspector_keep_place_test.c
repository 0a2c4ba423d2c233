// Keep: which file an edit goes to, and that only the edited part of a value changes there.
#include "inspector_den.h"

#define GEMS "worth\n5\n6\n"

// The map has a chest too, which is a point.
static const char *den_with_chest(void) {
    const char *game = den_in(game_with("den", "den_chest"));
    file_write(game, "assets/gems.csv", GEMS);
    file_write(game, "assets/den.tmx",
               replaced(DEN_MAP, " </objectgroup>",
                        "<object id=\"3\" name=\"Box\" type=\"Chest\"/></objectgroup>"));
    return game;
}

static json_t *fields_in(const char *game, const char *type) {
    return dump_get(dump_parse(den_file(game, format("%s.type.json", type))), "fields");
}

static const char *with_properties(const char *lines) {
    return replaced(DEN_MAP, "   </properties>", format("%s   </properties>", lines));
}

static const char *with_first_properties(const char *lines) {
    return replaced(DEN_MAP, "<properties>\r\n", format("<properties>\r\n%s", lines));
}

Test(inspector_keep_place, a_map_gets_only_the_part_that_was_edited) {
    const char *game = den_new();
    play_well(game, WALK "set Ann home 7 7\nset Bob scale 50 50\n"
                         "inspector select Ann\ninspector set pos.y 300\ninspector set home.y 2\n"
                         "inspector select Bob\ninspector move 0 8\ninspector set scale.y 16\n"
                         "inspector keep");
    const char *map =
        with_first_properties("    <property name=\"home.y\" type=\"float\" value=\"2\"/>\r\n");
    assert_text(den_file(game, "den.tmx"), replaced(replaced(map, "y=\"184\"", "y=\"284\""),
                                                    "y=\"184\" width=\"32\" height=\"32\"",
                                                    "y=\"200\" width=\"32\" height=\"16\""));
}

Test(inspector_keep_place, half_of_a_size_is_refused_where_the_other_is_not_known) {
    const char *game = den_with_chest();
    child *run = game_play(game, "inspector select Hero\ninspector set scale.x 9\n"
                                 "inspector select Box\ninspector set scale.x 9\ninspector keep");
    assert_logged(run, "cannot be kept: scale.y would be written with it");
    assert_logged(run, "object 3: it has no size there yet");
    assert_text(folder_names(path_in(game, "assets")), "den.tmx gems.csv");
}

Test(inspector_keep_place, the_parts_that_a_type_s_file_lacks_are_written_as_their_defaults) {
    const char *game = den_with_chest();
    play_well(game,
              "create Chest 0 0 name Made\nset Made lock 9 9\nset Made hinges[0].at 9 9\n"
              "set Made hinges[1].at 9 9\nset Made notches[0] 9\ninspector select Made\n"
              "inspector set lock.y 1\ninspector set hinges[1].at.x 2\ninspector set notches[2] 7\n"
              "inspector keep\ninspector set notches[11] 7\ninspector keep");
    assert_json(
        fields_in(game, "Chest"), "",
        "{\"lock\": [0.1, 1], \"hinges\": [{}, {\"at\": [2, 6]}], \"notches\": [1, 2, 7, 0, 0, 0, 0, 0, 0, 0, 0, 7]}");
}

Test(inspector_keep_place, a_variant_s_other_parts_are_those_of_its_base) {
    const char *game = den_with_chest();
    file_write(game, "assets/Foe.type.json",
               "{\"version\": 1, \"scale\": [3, 4], \"fields\": {\"home\": [1, 2],"
               " \"drops\": [{\"item\": \"보 \\\"석\"}, {\"amount\": 2}]}}");
    file_write(game, "assets/Elite.type.json", "{\"version\": 1, \"base\": \"Foe\"}");
    file_write(game, "assets/Chest.type.json",
               "{\"version\": 1, \"fields\": {\"key_at\": [7, 8]}}");
    play_well(game,
              "create Elite 0 0\nset Elite home 9 9\nset Elite drops[0].amount 9\n"
              "set Elite scale 9 9\ninspector select Elite\ninspector set home.x 5\n"
              "inspector set drops[1].amount 3\ninspector set scale.x 6\ninspector select Box\n"
              "inspector set lock.x 1\ninspector for lock type\ninspector keep");
    assert_json(
        dump_parse(den_file(game, "Elite.type.json")), "",
        "{\"version\": 1, \"base\": \"Foe\", \"scale\": [6, 4], \"fields\": {\"home\": [5, 2],"
        " \"drops\": [{\"item\": \"보 \\\"석\"}, {\"amount\": 3}]}}");
    assert_json(dump_object(den_restarted(game), "Box"), "fields.lock", "[1, 8]");
}

Test(inspector_keep_place, a_list_keeps_neither_the_values_nor_the_items_that_the_game_gave_it) {
    const char *game = den_new(),
               *list = "    <property name=\"drops.count\" type=\"int\" value=\"1\"/>\r\n";
    file_write(game, "assets/den.tmx", with_first_properties(list));
    child *run =
        play_well(game, "set Ann drops[0].item gem\nset Bob drops.count 1\n"
                        "create Foe 0 0 name Cy\nset Cy drops.count 1\n"
                        "inspector select Ann Bob\ninspector set drops[0].amount 4\n"
                        "inspector select Cy\ninspector set drops.count 2\ninspector keep");
    assert_logged(run, "2 edits cannot be kept: the game has changed the length of drops");
    assert_text(
        den_file(game, "den.tmx"),
        with_first_properties(format(
            "%s    <property name=\"drops[0].amount\" type=\"int\" value=\"4\"/>\r\n", list)));
    assert_text(folder_names(path_in(game, "assets")), "den.tmx");
}

Test(inspector_keep_place, tuning_goes_to_the_map_where_a_property_gives_it) {
    const char *game = den_new(),
               *map = with_properties(
                   "    <property name=\"speed\" type=\"float\" value=\"17\"/>\r\n");
    file_write(game, "assets/den.tmx", map);
    play_well(game, "inspector select Ann\ninspector set speed 5\n"
                    "inspector select Bob\ninspector set speed 6\n"
                    "scene hall\nstep 2\ninspector edits\nscene den\nstep 2\ninspector keep");
    assert_text(den_file(game, "den.tmx"), replaced(map, "\"17\"", "\"5\""));
    assert_json(fields_in(game, "Foe"), "", "{\"speed\": 6}");
    assert_logged(play_well(game, "inspector select Ann\ninspector set speed 7\n"
                                  "inspector for speed type\ninspector keep"),
                  "Ann (Foe) has its own speed in assets/den.tmx");
}

Test(inspector_keep_place, a_data_file_is_hidden_only_on_request) {
    const char *game = den_with_chest(), *map = den_file(game, "den.tmx"),
               *type = "{\"version\": 1, \"fields\": {\"drops\": \"drops.csv\"}}";
    file_write(game, "assets/drops.csv", "item\nrope\n");
    file_write(game, "assets/Foe.type.json", type);
    file_write(game, "assets/Elite.type.json", "{\"version\": 1, \"base\": \"Foe\"}");
    const char *edits = "create Elite 0 0\ninspector select Elite\ninspector set drops.count 2\n"
                        "inspector select Ann\ninspector set drops[0].amount 4\n"
                        "inspector select Box\ninspector set gems[1].worth 9\n";
    child *run = play_well(game, format("%sinspector keep", edits));
    assert_logged(run, "2 edits cannot be kept: it comes from assets/drops.csv");
    assert_logged(run, "1 edit cannot be kept: it comes from assets/gems.csv, so change it there");
    assert_logged(run, "not kept: Box (Chest): gems[1].worth = 9");
    assert_text(den_file(game, "den.tmx"), map);
    assert_text(den_file(game, "Foe.type.json"), type);
    play_well(game, format("%sinspector for gems object\ninspector keep", edits));
    play_well(game, "expect Box gems[0].worth == 5\nexpect Box gems[1].worth == 9");
}

#define KNIGHT                                             \
    "{\"version\": 1, \"base\": \"Hero\", \"owns\": [\r\n" \
    "  {\"type\": \"Club\", \"name\": \"왼 손\"},\r\n"   \
    "  {\"type\": \"Club\", \"name\": \"오른 손\", \"fields\": {\"dents\": 5}}]}\r\n"

Test(inspector_keep_place, a_part_s_value_goes_to_the_owner_s_file_that_gives_it) {
    const char *game = den_new();
    file_write(game, "assets/Knight.type.json", KNIGHT);
    play_well(game, "create Knight 0 0\ninspector select \"오른 손\"\ninspector set dents 8\n"
                    "inspector select \"왼 손\"\ninspector set dents 2\ninspector keep");
    assert_text(den_file(game, "Knight.type.json"), replaced(KNIGHT, "5", "8"));
    assert_json(fields_in(game, "Club"), "", "{\"dents\": 2}");
}

Test(inspector_keep_place, a_part_s_pose_goes_to_its_entry_and_is_measured_from_its_owner) {
    const char *
        game = den_new(),
       *type =
           "{\"version\": 1, \"base\": \"Hero\", \"owns\": [{\"type\": \"Club\", \"name\": \"Loose\"%s},"
           " {\"type\": \"Club\", \"name\": \"Held\", \"attached\": true, \"pos\": %s}]}";
    file_write(game, "assets/Knight.type.json", format(type, "", "[10, 0]"));
    play_well(game,
              "create Knight 100 200\ninspector select Held\ninspector move 5 -3\n"
              "inspector set attachment.angle 0.5\ninspector select Loose\ninspector move 0 30.1\n"
              "inspector set angle 2\nset Knight pos 7 7\nstep\ninspector keep");
    assert_text(den_file(game, "Knight.type.json"),
                format(type, ", \"pos\": [0, 30.1], \"angle\": 2", "[15, -3], \"angle\": 0.5"));
    play_well(game, "create Knight 100 200\ninspector select Loose Knight\ninspector move 8 8\n"
                    "inspector keep\nreload\ncreate Knight 0 0\nexpect name:Loose[1] pos.x == 0\n"
                    "expect name:Held[1] pos == 15 -3");
}

Test(inspector_keep_place, a_map_that_is_away_is_said_to_be_and_is_kept_when_it_is_back) {
    const char *game = den_with_chest();
    assert_logged(game_play(game,
                            "inspector select Ann\ninspector set hp 4\naway gr.tilemap\nstep\n"
                            "inspector keep"),
                  "assets/den.tmx is away");
    play_well(game, "inspector select Ann\ninspector set hp 4\naway gr.tilemap\nstep\nback\nstep\n"
                    "inspector keep");
    play_well(game, "expect Ann hp == 4");
}

Test(inspector_keep_place, a_variant_is_copied_and_restored_with_the_parts_that_it_has) {
    const char *game = den_new();
    file_write(game, "assets/Knight.type.json", KNIGHT);
    play_well(game, "inspector create Knight 9 9\ndelete \"왼 손\"\nstep\ninspector duplicate\n"
                    "expect count Club == 4\ninspector delete\nexpect count Club == 3\n"
                    "inspector undo\nexpect count Club == 4\ninspector keep\nreload\nstep 2\n"
                    "expect count Knight == 2\nexpect count Club == 4");
    play_well(game, "expect count Knight == 2\nexpect count Club == 6");
}

Test(inspector_keep_place, an_object_that_is_away_has_not_lost_its_edits) {
    const char *game = den_with_chest();
    play_well(game, "inspector select Ann\ninspector set drops.count 2\ninspector keep");
    child *run =
        play_well(game, "inspector select Ann\ninspector set drops.count 1\naway Ann\nstep 2\n"
                        "inspector keep\nreload\nstep\nback\nstep 2\n"
                        "expect Ann drops.count == 1\nexpect count Foe == 2");
    assert_lines(run->err, 0, "left the game");
    cr_assert_not(strstr(den_file(game, "den.tmx"), "drops[1]"));
    play_well(game, "expect Ann drops.count == 1");
}

Test(inspector_keep_place, a_broken_type_file_is_neither_written_nor_doubled) {
    for (const char *const *name = WORDS("Hero.type.json", "한 폴더/Hero.type.json"); *name;
         name++) {
        const char *game = den_new(), *text = "{\"version\": 1,";
        file_write(game, format("assets/%s", *name), text);
        const char *names = folder_names(path_in(game, "assets"));
        child *run = game_play(game, "inspector select Hero\ninspector set jump 1\ninspector keep");
        assert_status(run, 1);
        assert_lines(run->err, 1, "assets/Hero.type.json: ", **name == 'H' ? "line 1" : *name);
        assert_text(den_file(game, *name), text);
        assert_text(folder_names(path_in(game, "assets")), names);
    }
}

Test(inspector_keep_place, what_a_type_s_file_cannot_hold_stays_out_of_it) {
    const char *game = den_new();
    assert_logged(play_well(game, "inspector select Hero\ninspector set jump NaN\n"
                                  "inspector set motto hi\ninspector keep"),
                  "cannot be kept: a type's file cannot hold NaN");
    assert_json(fields_in(game, "Hero"), "", "{\"motto\": \"hi\"}");
}

Test(inspector_keep_place, a_new_object_is_measured_from_its_own_map_of_a_world) {
    const char *game = den_new();
    file_write(game, "assets/two.world",
               "{\"maps\": [{\"fileName\": \"room.tmx\", \"x\": 2000, \"y\": 0},"
               " {\"fileName\": \"room.tmx\", \"x\": 4000, \"y\": 0}]}");
    file_write(game, "assets/room.tmx", DEN_MAP);
    play_well(game, "create gr.tilemap 0 0 name World\nset World file two.world\nstep 2\n"
                    "inspector create Club 4010 20\ninspector keep");
    cr_assert(strstr(den_file(game, "room.tmx"), "type=\"Club\" x=\"10\" y=\"20\""));
}

// As the button and the console ask for it. With a frame between, the map would make another.
Test(inspector_keep_place, a_new_object_keeps_its_id_when_a_tool_asks_for_the_keep) {
    child *run =
        play_well(den_in(game_with("den", "spyglass")),
                  "inspector create Club 9 9\ninspector set name New\nstep\ndump\n"
                  "spy run \"inspector keep\"\nexpect New owner == gr.tilemap\nstep 3\ndump");
    assert_json(dump_object(dump_at(run, 1), "New"), "id",
                dump_show(dump_get(dump_object(dump_at(run, 0), "New"), "id")));
}

Test(inspector_keep_place, a_game_without_assets_gets_the_folder) {
    const char *game = game_with("den");
    file_write(game, "game.json", "{\"title\": \"bare\", \"start\": \"hall\"}");
    play_well(game, "inspector select purse\ninspector set prices[0] 4\ninspector keep");
    assert_json(fields_in(game, "purse"), "", "{\"prices\": [4]}");
}

Test(inspector_keep_place, a_bundled_system_s_file_is_the_game_s_and_not_the_engine_s) {
    const char *game = den_in(game_with("den", "satchel"));
    play_well(game, "inspector select gr.menu.theme\ninspector set gap 1\ninspector keep");
    play_well(game, "inspector select gr.menu.theme\ninspector set row 2\ninspector keep");
    assert_json(fields_in(game, "gr.menu.theme"), "", "{\"gap\": 1, \"row\": 2}");
}

Test(inspector_keep_place, a_file_whose_name_differs_in_case_alone_is_another_s) {
    const char *game = den_new(), *text = "{\"version\": 1, \"base\": \"Foe\"}",
               *edit = "inspector select scene\ninspector set gravity 2\ninspector keep";
    file_write(game, "assets/Den.type.json", text);
    assert_logged(game_play(game, edit), "assets/Den.type.json is there. Move that into a folder");
    assert_text(den_file(game, "Den.type.json"), text);
    game = den_new();
    file_write(game, "assets/foes/Den.type.json", text);
    play_well(game, edit);
    assert_json(fields_in(game, "den"), "", "{\"gravity\": 2}");
}

Test(inspector_keep_place, a_type_s_file_gets_a_range_s_end_and_nothing_beyond_it) {
    const char *game = den_with_chest();
    child *run = play_well(game, "create Dial 0 0\ninspector select Dial\ninspector set rate 0.7\n"
                                 "inspector set span.x 3\ninspector set digits.count 1\n"
                                 "inspector keep\ninspector set digits[0] 9\ninspector keep");
    assert_logged(run, "cannot be kept: span.y would be written as 0, and goes from 1 to 9");
    assert_logged(run, "cannot be kept: digits[0] would be written as 0");
    assert_json(fields_in(game, "Dial"), "", "{\"rate\": 0.7, \"digits\": [9]}");
}
