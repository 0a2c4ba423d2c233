// Fields of every kind: their defaults, their values by path, and lists.
#include "support/probe.h"

#define KINDS game_with("probe", "kinds")
#define kinds(...) probe_in(KINDS, "create k type=Kinds", __VA_ARGS__)
#define kinds_loudly(...) probe_play(KINDS, WORDS("create k type=Kinds", __VA_ARGS__))

static json_t *fields_at(const child *run, int index) {
    return dump_get(dump_object(dump_at(run, index), "k"), "fields");
}

Test(field, every_kind_starts_at_its_default) {
    kinds("get k flag = true; get k tiny = -128; get k small = -32768; get k whole = -2147483648",
          "get k big = -9223372036854775808; get k utiny = 255; get k usmall = 65535",
          "get k uwhole = 4294967295; get k ubig = 9223372036854775807; get k single = 0.25",
          "get k precise = 0.1; get k home = 1,-2; get k tint = 01020304; get k target = null",
          "get k word = 한글; get k mood text = MOOD_WARY; get k tags[1] = b; get k hp = 3");
}

Test(field, members_of_a_nested_struct_that_are_left_zero_take_its_own_defaults) {
    json_t *fields = fields_at(kinds("dump"), 0);
    assert_json(fields, "gun", "{\"ammo\": 9, \"heat\": 0.5, \"hits\": []}");
    assert_json(fields, "slots.0", "{\"ammo\": 6, \"heat\": 2, \"hits\": []}");
    assert_json(fields, "slots.1", "{\"ammo\": 6, \"heat\": 0.5, \"hits\": []}");
    assert_json(fields, "row", "[1, 2, 0]");
}

Test(field, every_kind_can_be_written_by_path) {
    kinds("set k flag false = true; get k flag = false; set k tiny 127; get k tiny = 127",
          "set k ubig u64:18446744073709551615; get k ubig = 18446744073709551615",
          "set k home 3,4; get k home = 3,4; set k tint color:a0b0c0; get k tint = a0b0c0ff",
          "set k target id:k; get k target = k; set k word sixsix = true; get k word = sixsix",
          "set k gun.heat 1.5; get k gun.heat = 1.5; set k row[2] 8; get k row[2] = 8",
          "set k slots[1].ammo 1; get k slots[1].ammo = 1; get k slots[0].ammo = 6",
          "set k tags[0] abc; get k tags[0] = abc; get k tags[1] = b");
}

Test(field, numbers_convert_if_they_fit) {
    kinds(
        "set k tiny 5.0 = true; get k tiny f64 = 5; set k single 3 = true; get k single i32 = 3",
        "set k utiny i64:200 = true; get k utiny i64 = 200; set k big u32:7 = true; get k big u32 = 7",
        "set k flag 0 = true; get k flag i32 = 0; set k single 0.1 = true; get k single f64 = 0.1");
}

Test(field, an_enum_goes_by_its_number_or_its_name) {
    kinds("get k mood i32 = 1; set k mood MOOD_ANGRY = true; get k mood i32 = 2",
          "get k mood 16 = 2; set k mood 0 = true; get k mood text = MOOD_CALM");
    assert_mistake(kinds_loudly("repeat 2 set k mood MOOD_ANGRI = false"), "\"MOOD_ANGRY\"");
}

Test(field, a_value_that_does_not_fit_is_refused_by_the_name_of_its_field) {
    const char *const *writes =
        WORDS("tiny 128", "small -32769", "utiny -1", "usmall 65536", "uwhole i64:4294967296",
              "ubig -1", "big u64:9223372036854775808", "whole 1.0e10", "hp f64:nan",
              "single 1.0e300", "word sevens7", "tags[0] null", "mood 3", "home 1", "tint 1,2",
              "target 5", "precise text", "gun 1", "row 1");
    const char *const *lines = WORDS("create k type=Kinds", "dump");
    for (int i = 0; writes[i]; i++)
        lines = words_join(lines, WORDS(format("repeat 2 set k %s = false", writes[i])));
    child *run = probe_play(KINDS, words_join(lines, WORDS("dump")));
    assert_text(lines_of(run->out)[1], lines_of(run->out)[0]);
    assert_lines(probe_complaints(run), (int)g_strv_length((char **)writes), "probe");
    for (int i = 0; writes[i]; i++)
        assert_logged(run, format("%.*s", (int)strcspn(writes[i], " "), writes[i]));
}

Test(field, reading_as_the_wrong_kind_gives_zero) {
    child *run = kinds_loudly("get k word i32 = 0; get k hp text = empty; get k home id = null",
                              "get k uwhole i32 = 0; get k gun vec2 = 0,0");
    assert_lines(probe_complaints(run), 5, "probe");
}

Test(field, a_path_that_leads_nowhere_is_a_mistake) {
    for (const char *const *path =
             WORDS("row[3]", "row[-1]", "row[", "row[]", "row[1", "row[1]x", "row[0][0]",
                   "row[18446744073709551617]", "hp[0]", "hp.x", "gun.", ".gun", "slots.ammo",
                   "numbers[0]", "empty", "x*5000");
         *path; path++)
        assert_mistake(kinds_loudly(format("repeat 2 get k %s i32 = 0", *path)), "probe");
    assert_mistake(kinds_loudly("get k slots[1].amo i32 = 0"), "amo", "\"ammo\"");
}

Test(field, contents_that_are_not_valid_harm_no_reader) {
    child *run = kinds_loudly("! spoil_fields", "get k word; get k mood text; get k single i32 = 0",
                              "get k mood i32 = 99", "step", "dump");
    assert_json(fields_at(run, 0), "hp", "3");
}

Test(list, items_keep_their_order_and_new_ones_are_zero) {
    child *run =
        kinds("! edit_lists", "get k numbers[2] = 11; set k numbers[5] 9 = true", "step", "dump");
    assert_json(fields_at(run, 0), "numbers", "[10, 1, 11, 2, 0, 9]");
}

Test(list, setting_its_count_by_name_resizes_it) {
    child *run = kinds("! edit_lists", "set k numbers.count 2 = true",
                       "set k numbers.count 3 = true", "step", "dump");
    assert_json(fields_at(run, 0), "numbers", "[10, 1, 0]");
}

Test(list, a_struct_in_a_list_has_its_defaults_and_lists_of_its_own) {
    json_t *fields =
        fields_at(kinds("! nest_lists", "get k guns[0].hits[0] = 2", "step", "dump"), 0);
    assert_json(fields, "guns.0.hits", "[2]");
    assert_json(fields, "guns.1.hits", "[0]");
    assert_json(fields, "guns.2", "{\"ammo\": 6, \"heat\": 0.5, \"hits\": []}");
    assert_json(fields, "slots.0.hits", "[]");
    assert_json(fields, "slots.1.hits", "[7]");
}

Test(list, push_evaluates_its_list_once) {
    assert_json(fields_at(kinds("! push_into_pushed", "dump"), 0), "guns",
                "[{\"ammo\": 6, \"heat\": 0.5, \"hits\": [4]}]");
}

Test(list, items_are_contiguous_and_stay_put_while_other_lists_grow) {
    kinds("! grow_lists", "step");
}

Test(list, a_new_objects_list_starts_empty_in_the_place_of_a_freed_one) {
    child *run = kinds("! edit_lists", "! nest_lists", "frame delete k", "step",
                       "create k type=Kinds", "dump");
    assert_json(fields_at(run, 0), "numbers", "[]");
    assert_json(fields_at(run, 0), "slots.1.hits", "[]");
}

Test(list, a_system_keeps_its_list_and_a_scene_gets_a_new_one) {
    child *run = kinds("! fill_bag", "scene shelf", "step", "scene shelf", "step", "dump",
                       "system bag = bag; get bag numbers[2] = 2");
    assert_json(dump_at(run, 0), "scene_fields.numbers", "[1]");
}

Test(list, a_mistake_gives_a_null_pointer_and_changes_nothing) {
    child *run = kinds_loudly("! edit_lists", "dump", "! misuse_lists", "dump");
    assert_text(lines_of(run->out)[1], lines_of(run->out)[0]);
    assert_logged(run, "kinds", "list");
}

Test(list, a_list_that_was_freed_never_stands_for_a_new_one) {
    assert_json(fields_at(kinds_loudly("! use_freed_list", "dump"), 0), "guns.0.hits", "[1]");
}

Test(list, fields_that_are_copied_or_cleared_as_bytes_corrupt_nothing) {
    child *run =
        kinds_loudly("! nest_lists", "create copy type=Kinds", "! copy_fields", "dump",
                     "frame delete copy", "step", "dump", "! clear_fields", "step", "dump");
    assert_json(fields_at(run, 2), "numbers", "[]");
}
