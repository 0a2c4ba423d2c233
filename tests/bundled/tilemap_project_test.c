// Properties of every type, and what a Tiled project adds to them.
#include "tilemap_maps.h"

#include <signal.h>

#define OBJECTS(inside) MAP("", "<objectgroup>" inside "</objectgroup>")
#define CHEST(inside) \
    "<object id='1' name='a' type='Chest'><properties>" inside "</properties></object>"

static const char *const chest_map = OBJECTS(CHEST(""));

static const char *game_of(const char *map) { return with_map(game_with("mapped"), map); }

static const char *project_of(const char *folder, const char *types) {
    return format("{'folders': ['%s'], 'propertyTypes': [%s]}", folder, types);
}

static const char *class_of(const char *name, const char *use, const char *members) {
    return format("{'type': 'class', 'name': '%s', 'useAs': ['%s'], 'members': [%s]}", name, use,
                  members);
}

static const char *chests_with(int hp) {
    return class_of("Chest", "object", format("{'name': 'hp', 'type': 'int', 'value': %d}", hp));
}

Test(tilemap_project, it_is_found_beside_the_assets_or_anywhere_in_them) {
    for (const char *const *name =
             WORDS("g.tiled-project", "assets/내 game.tiled-project", "assets/a/b/G.Tiled-Project");
         *name; name++) {
        const char *game = game_of(chest_map);
        json_write(game, *name, format("\xef\xbb\xbf%s\r\n", project_of(".", chests_with(30))));
        play_quietly(game, "expect Chest hp == 30\n");
    }
}

Test(tilemap_project, of_several_the_one_that_lists_the_maps_folder_counts) {
    const char *game = game_of(chest_map);
    json_write(game, "assets/a.tiled-project", project_of("other", chests_with(1)));
    json_write(game, "assets/tiled/b.tiled-project", project_of("..", chests_with(2)));
    json_write(game, "c.tiled-project", project_of(".", chests_with(3)));
    play_quietly(game, "expect Chest hp == 2\n");
}

Test(tilemap_project, one_that_is_broken_misplaced_or_missing_is_named_and_the_map_still_loads) {
    const char *game =
        game_of(OBJECTS(CHEST("<property name='gun' type='class' propertytype='Gun'/>")));
    json_write(game, "tiled/g.tiled-project", project_of("..", chests_with(30)));
    child *run = play_well(game, "expect Chest hp == 1\n");
    assert_logged(run, "tiled/g.tiled-project", "only in assets/ or right beside it");
    assert_logged(run, "a.tmx: line 1", "\"Gun\"", "defaults are missing");
    file_write(game, "assets/g.tiled-project", "{\n\"folders\": ]");
    assert_logged(play_well(game, "expect Chest hp == 1\n"), "assets/g.tiled-project: line 2");
    json_write(game, "assets/g.tiled-project",
               project_of(".", class_of("Chest", "object", "{'name': 'hp'}")));
    assert_logged(play_well(game, "expect a hp == 1\n"), "g.tiled-project: \"Chest\"",
                  "without a name or a value");
}

Test(tilemap_project, an_object_comes_before_its_template_its_tile_and_its_class) {
    const char *game = game_of(MAP(
        "",
        TILES(
            "<tile id='0' type='Chest'><properties><property name='hp' type='int' value='4'/>"
            "</properties></tile><tile id='1' type='Chest'/>") "<objectgroup><object id='1' name='plain' gid='2'/><object id='2' name='tiled' gid='1'/>"
                                                               "<object id='3' name='made' gid='1' template='c.tx'/>"
                                                               "<object id='4' name='own' template='c.tx' gid='1'><properties>"
                                                               "<property name='hp' type='int' value='6'/></properties></object></objectgroup>"));
    file_write(game, "assets/c.tx",
               "<template><object>" PROPERTIES(PROPERTY("hp", "int", "5")) "</object></template>");
    json_write(game, "assets/g.tiled-project", project_of(".", chests_with(3)));
    play_quietly(game, "expect plain hp == 3\nexpect tiled hp == 4\nexpect made hp == 5\n"
                       "expect own hp == 6\n");
}

static const char *const rich_types =
    "{'type': 'enum', 'name': 'Mood', 'storageType': 'int', 'values': ['ANGRY', 'CALM']},"
    "{'type': 'enum', 'name': 'Sides', 'values': ['L', 'R', 'U'], 'valuesAsFlags': true},"
    "{'type': 'class', 'name': 'Gun', 'useAs': ['property'], 'members': ["
    "  {'name': 'heat', 'type': 'float', 'value': 2},"
    "  {'name': 'tint', 'type': 'color', 'value': '#ff010203'}]},"
    "{'type': 'class', 'name': 'Chest', 'useAs': ['object'], 'members': ["
    "  {'name': 'coins', 'type': 'list', 'value': [{'type': 'int', 'value': 7},"
    "                                              {'type': 'int', 'value': 8}]},"
    "  {'name': 'gun', 'type': 'class', 'propertyType': 'Gun', 'value': {'heat': 3}},"
    "  {'name': 'mood', 'type': 'int', 'propertyType': 'Mood', 'value': 0},"
    "  {'name': 'sides', 'type': 'string', 'propertyType': 'Sides', 'value': 'L,U'},"
    "  {'name': 'sound', 'type': 'file', 'value': 'assets/sfx/open.wav'}]}";

static json_t *chest_of(const char *game) {
    json_write(game, "g.tiled-project", project_of(".", rich_types));
    return dump_object(dump_at(play_quietly(game, "dump\n"), 0), "a");
}

Test(tilemap_project, defaults_of_every_type_arrive) {
    json_t *chest = chest_of(game_of(chest_map));
    assert_json(chest, "fields.coins", "[7, 8]");
    assert_json(chest, "fields.gun", "{\"heat\": 3, \"tint\": [1, 2, 3, 255]}");
    assert_json(chest, "fields.mood", "\"ANGRY\"");
    assert_json(chest, "fields.sides", "5");
    assert_json(chest, "fields.sound", "\"sfx/open.wav\"");
}

static void assert_lists(const char *game) {
    json_t *chest = chest_of(game);
    assert_json(chest, "fields.coins", "[9]");
    assert_json(chest, "fields.guns", "[{\"heat\": 0.5, \"tint\": [1, 2, 3, 255]}]");
    assert_json(chest, "fields.route", "[[70, 90], [0, 0]]");
}

Test(tilemap_project, a_list_replaces_its_default_whole_and_holds_classes_and_objects) {
    const char *game = game_of(OBJECTS(CHEST(
        "<property name='coins' type='list'><item type='int' value='9'/></property>"
        "<property name='guns' type='list'><item type='class' propertytype='Gun'><properties>"
        "<property name='heat' type='float' value='0.5'/></properties></item></property>"
        "<property name='route' type='list'><item type='object' value='2'/></property>") "<object id='2' x='70' y='90'/>"));
    assert_lists(game);
    json_write(game, "assets/a.tmx",
               "{'width': 1, 'height': 1, 'tilewidth': 2, 'tileheight': 2, 'layers': [{"
               "'type': 'objectgroup', 'objects': [{'id': 2, 'x': 70, 'y': 90},"
               "{'id': 1, 'name': 'a', 'type': 'Chest', 'properties': ["
               "{'name': 'coins', 'type': 'list', 'value': [{'type': 'int', 'value': 9}]},"
               "{'name': 'route', 'type': 'list', 'value': [{'type': 'object', 'value': 2}]},"
               "{'name': 'guns', 'type': 'list', 'value': ["
               "{'type': 'class', 'propertytype': 'Gun', 'value': {'heat': 0.5}}]}]}]}]}");
    assert_lists(game);
}

Test(tilemap_project, a_list_that_does_not_suit_its_field_is_named_once) {
    child *run = play_well(
        game_of(OBJECTS(CHEST("<property name='route' type='list'><item/><item/><item/></property>"
                              "<property name='loot' type='list'><item/><item/></property>"))),
        "step\n");
    assert_logged_once(run, "route");
    assert_logged_once(run, "loot");
}

Test(tilemap_project, maps_layers_tilesets_and_tiles_have_classes_and_files_start_from_their_own) {
    const char *game =
        kit_game(.top = "#include <string.h>",
                 .enter = CODE({
                     gr_id map = gr_map_create((gr_map){"maps/a.tmx"});
                     SAME(gr_map_property(map, NULL, "n").as.f, 1);
                     SAME(gr_map_property(map, "l", "n").as.f, 2);
                     SAME(gr_map_tile_property(map, 1, "n").as.f, 3);
                     SAME(gr_map_tile_property(map, 2, "n").as.f, 4);
                     SAME(gr_map_property(map, NULL, "all").as.i, 1);
                     SAME(strcmp(gr_map_property(map, NULL, "all[0][0]").as.text, "a\nb"), 0);
                     SAME(strcmp(gr_map_property(map, NULL, "next").as.text, "maps/b.tmx"), 0);
                     SAME(strcmp(gr_map_property(map, NULL, "none").as.text, ""), 0);
                     SAME(strcmp(gr_map_tile_property(map, 1, "step").as.text, "sfx/a.wav"), 0);
                 }));
    file_write(game, "assets/maps/a.tmx",
               MAP("class='A'",
                   "<properties><property name='next' type='file' value='b.tmx'/>"
                   "<property name='none' type='file' value=''/><property name='all' type='list'>"
                   "<item type='list'><item>a\nb</item></item></property></properties>"
                   "<tileset firstgid='1' source='sets/s.tsx'/><objectgroup name='l' class='A'/>"));
    file_write(game, "assets/maps/sets/s.tsx",
               "<tileset class='A'><properties><property name='step' type='file' "
               "value='../../sfx/a.wav'/></properties><tile id='1' type='A'/></tileset>");
    const char *types = "", *const *uses = WORDS("map", "layer", "tileset", "tile");
    for (int i = 0; uses[i]; i++)
        types = format(
            "%s%s%s", types, i ? "," : "",
            class_of("A", uses[i], format("{'name': 'n', 'type': 'float', 'value': %d}", i + 1)));
    json_write(game, "assets/g.tiled-project", project_of(".", types));
    play_quietly(game, "");
}

Test(tilemap_project, the_object_types_of_an_older_tiled_count_too) {
    const char *game = game_of(chest_map);
    json_write(game, "assets/g.tiled-project", "{'folders': [], 'objectTypesFile': 'types'}");
    file_write(game, "assets/types",
               "<objecttypes><objecttype name='Chest'><property name='hp' type='int' default='8'/>"
               "</objecttype></objecttypes>");
    play_quietly(game, "expect Chest hp == 8\n");
    json_write(game, "assets/types",
               "[{'name': 'Chest', 'properties': [{'name': 'hp', 'type': 'int', 'value': 9}]}]");
    play_quietly(game, "expect Chest hp == 9\n");
}

Test(tilemap_project, a_class_that_holds_itself_is_refused) {
    const char *game = game_of(chest_map),
               *member = "{'name': 'a', 'type': 'class', 'propertyType': 'A'}";
    json_write(game, "assets/g.tiled-project",
               project_of(".", format("%s,%s", class_of("Chest", "object", member),
                                      class_of("A", "property", format("%s,%s", member, member)))));
    assert_logged(play_well(game, "expect count Chest == 0\n"), "a.tmx: line 1", "hold itself");
}

Test(tilemap_project, a_changed_default_remakes_only_the_objects_that_take_it_also_after_a_rewind) {
    const char *game = game_of(
        OBJECTS(CHEST(PROPERTY("hp", "int", "6")) "<object id='2' name='b' type='Chest'/>"));
    child *live = live_start(game);
    live_send(live, "step 3\nset a sides 9\nstep 3");
    for (int hp = 30; hp <= 31; hp++) {
        live_dump(live);
        json_write(game, "g.tiled-project", project_of(".", chests_with(hp)));
        live_send(live, "reload\nstep 2\nexpect b hp == %d\nexpect a sides == 9", hp);
    }
    live_send(live, "rewind 5\nexpect b hp == 1\nstep 2\nexpect b hp == 31\nset b hp 2\nstep 9\n"
                    "expect b hp == 2\nexpect count Chest == 2");
    assert_status(child_wait(live), 0);
}

Test(tilemap_project, a_save_from_before_the_project_keeps_its_objects) {
    const char *game = game_of(
        OBJECTS("<object id='1' name='a' type='Chest'/><object id='2' name='b' type='Chest'/>"));
    play_quietly(game, "set a hp 5\ndelete b\nstep 2\nsave a.save\n");
    json_write(game, "assets/g.tiled-project", project_of(".", chests_with(30)));
    play_quietly(game, "load a.save\nstep 2\nexpect a hp == 5\nexpect count Chest == 1\n");
}

Test(tilemap_project, one_beside_the_assets_is_watched) {
    const char *game = with_map(
        kit_game(.top = "static gr_id map;", .enter = CODE(map = gr_map_create((gr_map){"a.tmx"});),
                 .update = CODE(gr_warn("hp is %d", (int)gr_map_property(map, NULL, "hp").as.i);)),
        MAP("class='A'", ""));
    child *run = watching_start(game);
    child_await_log(run, "hp is 0", 1);
    json_write(game, "g.tiled-project",
               project_of(".", class_of("A", "map", "{'name': 'hp', 'type': 'int', 'value': 7}")));
    child_await_log(run, "hp is 7", 1);
    child_stop(run, SIGINT);
}
