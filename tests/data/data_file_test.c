// Data files: tables and JSON as the defaults of fields, and read on request.
#include "data/kit.h"

static const char *shop_with(const char *table) {
    const char *game = bestiary_build(game_new(), "-DSHOP=\"wares.csv\"");
    file_write(game, "assets/wares.csv", table);
    return game;
}

Test(data_file, a_table_reads_alike_however_a_spreadsheet_saves_it) {
    static const char *const tables[] = {
        "name,price,weight,rare,mood,size.x,tint,gun.shots,tags\n"
        "\"칼, \"\"old\"\"\nx\",12,0.5,true,MOOD_ANGRY,3,#ff0000,2,\"[1,2]\"\n42,,,,,,,,\n",
        "\xef\xbb\xbfsep=;\r\nName;Price;Weight;Rare;Mood;Size.X;Tint;Gun.Shots;Tags;# note;\r\n;;;\r\n"
        "\"칼, \"\"old\"\"\r\nx\";12;0,5;TRUE;MOOD_ANGRY;3;#FF0000;2;[1,2];cheap;\r\n;;;;;;;;;just a note\r\n42\r\n\r\n",
        "\n name \t price\tweight\trare\tmood\tsize\ttint\tgun\ttags\r"
        "\"칼, \"\"old\"\"\nx\"\t12.0\t5E-01\t1\tMOOD_ANGRY\t[3,0]\t[255,0,0]\t{\"shots\":2}\t[1,2]\r42",
    };
    const char *game = shop_with(""), *first = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        file_write(game, "assets/wares.csv", tables[i]);
        child *run = play_well(
            game, "dump\nexpect scene wares[1].name == \"42\"\nexpect scene wares[1].price == 1\n");
        assert_not_logged(run, "assets/");
        json_t *wares = dump_get(dump_at(run, 0), "scene_fields.wares");
        if (!first) first = dump_show(wares);
        assert_text(dump_show(wares), first);
        assert_text(dump_text(wares, "0.name"), "칼, \"old\"\nx");
        assert_json(wares, "0.weight", "0.5");
        assert_json(wares, "0.tags", "[1, 2]");
    }
}

Test(data_file, a_mistake_in_a_table_is_named_and_the_last_good_rows_stay) {
    static const char *const cases[][2] = {
        {"name,prise\na,1\n", "row 1, column 2: no field \"prise\" (did you mean \"price\"?)"},
        {"name,price\na,1\n\nb,cheap\n",
         "row 4, column 2 (price): it must be a whole number, not \"cheap\""},
        {"name,price\na,1000\n", "it must be from 0 to 999"},
        {"name,price\na,1,000\n", "row 2, column 3: its column has no heading"},
        {"name,Name\n", "\"Name\" has a column already"},
        {"name\n\"open\n", "row 2, column 1: its quotes do not close"},
        {"name\n\"", "row 2, column 1: its quotes do not close"},
        {"name\ncaf\xe9\n", "it is not UTF-8"},
        {"Our wares\nname,price\n", "its first row must name the fields"},
        {"name;price\na;1.000\n", "the point in 1.000 may part thousands"},
        {"", "it is empty"},
    };
    const char *game = shop_with("name,price\nrope,3\n");
    child *live = live_start(game);
    live_dump(live);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        file_write(game, "assets/wares.csv", cases[i][0]);
        after(live, "reload\nexpect scene wares.count == 1\nexpect scene wares[0].price == 3");
        assert_logged(live, "assets/wares.csv: ", cases[i][1]);
    }
    assert_status(child_wait(live), 0);
}

Test(data_file, an_edit_holds_after_a_rewind_and_reaches_an_old_save) {
    const char *game = shop_with("name,price\nrope,3\n");
    child *live = live_start(game);
    after(
        live,
        "step 10\nset scene wares[0].price 2\nsave old.save\nload old.save\nexpect scene wares[0].price == 2\nstep 10");
    file_write(game, "assets/wares.csv", "name,price\nrope,4\nlamp,9\n");
    const char *check = "expect scene wares[0].price == 4\nexpect scene wares[1].name == lamp";
    after(live, format("reload\n%s\nrewind 15\n%s\nload old.save\n%s\ncall info scene wares", check,
                       check, check));
    assert_status(child_wait(live), 0);
    assert_logged(live, "tuning 1", "file \"wares.csv\"");
}

Test(data_file, a_type_file_can_name_a_file_for_a_field) {
    const char *game = game_with("bestiary");
    type_file(
        game, "Elite",
        "\"base\": \"Beast\", \"fields\": {\"loot\": \"loot/Elite.csv\", \"gun\": \"gun.json\"}");
    file_write(game, "assets/loot/elite.csv", "price\n5\n6\n");
    file_write(game, "assets/gun.json", "{\"shots\": 2}");
    child *live = live_start(game);
    after(live, "create Elite\nexpect Elite loot[1].price == 6\nexpect Elite gun.shots == 2");
    file_write(game, "assets/gun.json", "{\"shots\": 3}");
    after(live, "reload\nexpect Elite gun.shots == 3");
    assert_status(child_wait(live), 0);
}

Test(data_file, a_plugin_reads_a_file_into_a_field_or_as_bytes) {
    const char *game = game_with("bestiary");
    file_write(game, "assets/a.json", "[{\"name\": \"rope\"}, {\"price\": 2}]");
    file_write(game, "assets/bad.json", "[{\"price\": 7},\n {\"price\": true}]");
    file_write(game, "assets/빈 empty.txt", "");
    child *run = play_well(
        game,
        "call read scene wares a.json\ncall read scene wares bad.json\ncall read scene wares none.csv\n"
        "call read scene ware a.json\nexpect scene wares[0].name == rope\nexpect scene wares[0].price == 1\n"
        "call bytes a.json\ncall bytes \"빈 empty.txt\"\ncall bytes none\n");
    assert_lines(run->err, 1, "read 1");
    assert_logged(run, "assets/bad.json:2:3: [1].price: it must be a whole number, not true");
    assert_logged(run, "assets/none.csv: ");
    assert_logged(run, "(did you mean \"wares\"?)");
    assert_logged(run, "32 bytes: [{\"name\"");
    assert_lines(run->err, 2, "0 bytes: ");
    assert_logged(run, "0 bytes: none");
    assert_logged(run, "assets/none: ");
}

Test(data_file, a_mistake_in_a_file_that_another_names_is_not_passed_over) {
    const char *game = game_with("bestiary");
    file_write(game, "assets/outer.json", "[{\"tags\": \"inner.json\"}]");
    file_write(game, "assets/inner.json", "[\"q\"]");
    type_file(game, "Beast", "\"fields\": {\"loot\": \"none.csv\"}");
    child *run =
        play_well(game, "call read scene wares outer.json\nexpect scene wares.count == 0\n");
    assert_logged(run, "assets/inner.json:1:2");
    assert_logged(run, "read 0");
    assert_logged(run, "assets/Beast.type.json:2:12: fields.loot: there is no file \"none.csv\"");
}
