// What `graft info` writes for editors, and what `graft test` makes of data and of old saves.
#include "data/kit.h"

static json_t *info(const char *game, const char *flag) {
    child *run = run_graft("info", flag, game);
    assert_status(run, 0);
    return dump_parse(run->out);
}

static json_t *item_with(json_t *items, const char *key, const char *name) {
    for (size_t i = 0; i < json_array_size(items); i++)
        if (!strcmp(dump_text(json_array_get(items, i), key), name))
            return json_array_get(items, i);
    cr_assert_fail("no %s", name);
    return NULL;
}

static const char *game_with_elite(void) {
    const char *game = game_with("bestiary");
    type_file(game, "정예 Elite",
              "\"base\": \"Beast\", \"fields\": {\"hp\": 50, \"tint\": \"#11223344\"}");
    return game;
}

Test(editors, the_schema_has_the_names_kinds_ranges_and_descriptions) {
    json_t *schema = info(game_with_elite(), "--schema");
    assert_json(schema, "properties.base.enum", "[\"Beast\", \"Claw\", \"정예 Elite\"]");
    assert_json(schema, "properties.group.enum.1", "\"bosses\"");
    assert_json(schema, "allOf.0.if.properties.base.enum", "[\"Beast\", \"정예 Elite\"]");
    const char *reference = dump_text(schema, "allOf.0.then.properties.fields.$ref");
    json_t *beast = dump_get(schema, format("definitions.%s.anyOf.0", strrchr(reference, '/') + 1));
    assert_json(beast, "additionalProperties", "false");
    assert_json(beast, "properties.speed.description", "\"Pixels a second\"");
    assert_json(beast, "properties.speed.default", "100");
    assert_json(beast, "properties.speed.maximum", "500");
    assert_json(beast, "properties.hp.maximum", "2147483647");
    assert_json(beast, "properties.mood.enum", "[\"MOOD_CALM\", \"MOOD_ANGRY\"]");
    assert_json(beast, "properties.loot.anyOf.0.items.anyOf.0.properties.price.type",
                "\"integer\"");
    assert_logged(run_graft("info", "--schema", folder_new()), "it has no plugins/ folder");
    assert_status(run_graft("info", "--schema", "--tiled", "."), 2);
}

Test(editors, tileds_types_complete_names_and_never_override_the_games_defaults) {
    const char *game = game_with_elite();
    json_t *types = info(game, "--tiled");
    json_t *members = dump_get(item_with(types, "name", "정예 Elite"), "members");
    assert_json(item_with(members, "name", "hp"), "value", "50");
    assert_json(item_with(members, "name", "tint"), "value", "\"#44112233\"");
    assert_json(item_with(members, "name", "gun"), "value", "{\"heat\": 1, \"shots\": 6}");
    const char *mood = dump_text(item_with(members, "name", "mood"), "propertyType");
    assert_json(item_with(types, "name", mood), "values", "[\"MOOD_CALM\", \"MOOD_ANGRY\"]");

    file_write(game, "game.tiled-project", format("{\"propertyTypes\": %s}", dump_show(types)));
    type_file(game, "정예 Elite",
              "\"base\": \"Beast\", \"fields\": {\"hp\": 51, \"gun\": {\"shots\": 7}}");
    file_write(
        game, "assets/a.tmx",
        "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>"
        "<object id='1' name='E' type='정예 Elite' x='1' y='1'><properties>"
        "<property name='mood' propertytype='gr.Beast.mood' value='MOOD_ANGRY'/>"
        "<property name='gun' type='class' propertytype='gr.Beast.gun'><properties>"
        "<property name='heat' type='float' value='3'/></properties></property>"
        "</properties></object></objectgroup></map>");
    assert_not_logged(play_well(game,
                                "call map a.tmx\nstep\nexpect E hp == 51\nexpect E gun.shots == 7\n"
                                "expect E gun.heat == 3\nexpect E mood == MOOD_ANGRY\n"),
                      "assets/");
}

Test(editors, graft_test_fails_on_a_mistake_in_data) {
    const char *game = game_with("bestiary");
    file_write(game, "tests/a.script", "step\n");
    assert_status(run_graft("test", game), 0);
    type_file(game, "Beast", "\"fields\": {\"hq\": 1}");
    child *run = run_graft("test", game);
    assert_status(run, 1);
    assert_line(run->out, "assets/Beast.type.json:2:12", "no field \"hq\"");
}

static child *test_with_rock(const char *game, const char *kind, const char *update) {
    game_compile(
        game, "rock",
        .source =
            format("#include <graft/graft.h>\n#define L(F) F(%s, mass, 0)\nGR_FIELDS(Rock, L);\n"
                   "static void update(gr_object *self, Rock *rock, float dt) { %s; }\n"
                   "GR_TYPE(Rock, .update = update);\nGR_PLUGIN(\"rock\") { gr_register(Rock); }\n",
                   kind, update));
    return run_graft("test", game, "--twice");
}

Test(editors, graft_test_plays_the_saves_of_earlier_releases) {
    const char *game = game_with("bestiary");
    file_write(game, "tests/fixture.save", "no test");
    file_write(game, "tests/saves/1.0/notes.txt", "no test");
    test_with_rock(game, "i32", "");
    play_well(
        game,
        "create Rock\nset Rock mass 1000\ncall away Rock\nsave \"tests/saves/1.0/첫 slot.save\"\n");
    bestiary_build(game, "-DRELEASE=2");
    file_write(game, "game.json", "{\"game_version\": 2}");
    child *run = test_with_rock(game, "f32", "");
    assert_status(run, 0);
    assert_line(run->out, "1 of 1 passed");
    assert_logged(run, "patched from 0 to 2");
    assert_logged(run, "hears gr.loaded");
    assert_line(test_with_rock(game, "u8", "")->out, "the log has a warning");
    play_well(game, "create Rock\nsave tests/saves/slot-b.save\n");
    assert_line(test_with_rock(game, "i32", "if (gr_frame() == 100) *(volatile int *)0 = 1")->out,
                "bad pointer");
    cr_assert(remove(path_in(game, "tests/saves/slot-b.save")) == 0);
    cr_assert(remove(path_in(game, "plugins/rock" SO)) == 0);
    assert_line(run_graft("test", game)->out,
                "the save has the object type \"Rock\", which no plugin declares");
    file_write(game, "tests/saves/bad.save", "text");
    assert_line(run_graft("test", game)->out, "0 of 2 passed");
}
