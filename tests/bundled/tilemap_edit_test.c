// Writing a designer's changes into a map's file.
#include "tilemap_maps.h"

static const char *game_of(const char *map) {
    const char *game = with_map(game_with("mapped", "scribe"), "");
    json_write(game, "assets/a.tmx", map);
    return game;
}

static const char *map_in(const char *game) {
    return g_strdelimit(file_read(path_in(game, "assets/a.tmx"), NULL), "\"", '\'');
}

// The edits and their notes are kept. Each named object must then be the same after a restart.
static void assert_kept(const char *game, const char *edits, const char *const *names) {
    const child *run =
        play_quietly(game, format("step\n%s\nkeep\ndump\nreload\nstep 2\ndump\n", edits));
    const json_t *edited = dump_at(run, 0), *reloaded = dump_at(run, 1),
                 *restarted = dump_at(play_quietly(game, "step\ndump\n"), 0);
    cr_assert_eq(dump_count(reloaded, NULL), dump_count(restarted, NULL));
    for (; *names; names++) {
        json_t *was = dump_object(edited, *names), *now = dump_object(restarted, *names);
        assert_json(dump_object(reloaded, *names), "id", dump_show(dump_get(was, "id")));
        for (const char *const *path = WORDS("pos.0", "pos.1", "scale.0", "scale.1"); *path; path++)
            assert_near(now, *path, dump_number(was, *path), 1e-3);
        cr_assert(fabs(json_number_value(json_object_get(now, "angle")) -
                       json_number_value(json_object_get(was, "angle"))) < 1e-5);
        for (const char *const *field = WORDS("placed_with", "last_point", "friend"); *field;
             field++)
            json_object_del(dump_get(was, "fields"), *field),
                json_object_del(dump_get(now, "fields"), *field);
        assert_json(now, "fields", dump_show(dump_get(was, "fields")));
    }
}

static const char *const small_edits =
    "set a pos 20.1 9\nnote move a\nset a hp 7\nnote set a hp\nset b gun.heat 0.1\n"
    "note set b gun.heat\nnote delete c\ndelete c\ncreate Guard 5 6 name d\nnote add d Guard\n"
    "note rename d\nset b friend d\nnote set b friend";

Test(tilemap_edit, xml_changes_only_where_it_is_asked_to) {
    const char *map =
        "\xef\xbb\xbf<?xml version='1.0' encoding='UTF-8'?>\r\n"
        "<map width='2' height='1' tilewidth='2' tileheight='2' nextobjectid='%d'>\r\n"
        "\t<!-- <object id='1'/> -->\r\n\t<objectgroup>\r\n"
        "\t\t<object id='1' name='a' type='Guard' x = '%s' y='8.0' width='2' height='2'>\r\n"
        "\t\t\t<properties>\r\n\t\t\t\t<property name='hp' type='int' value='%d'/>\r\n"
        "\t\t\t</properties>\r\n\t\t</object>\r\n%s\t</objectgroup>\r\n</map>\r\n";
    const char *game = game_of(format(map, 9, "4", 3,
                                      "\t\t<object id='2' name='b' type='Guard'/>\r\n"
                                      "\t\t<object id='3' name='c' type='Guard'/>\r\n"));
    assert_kept(game, small_edits, WORDS("a", "b", "d"));
    assert_text(map_in(game),
                format(map, 10, "19.1", 7,
                       "\t\t<object id='2' name='b' type='Guard'>\r\n\t\t\t<properties>\r\n"
                       "\t\t\t\t<property name='friend' type='object' value='9'/>\r\n"
                       "\t\t\t\t<property name='gun.heat' type='float' value='0.1'/>\r\n"
                       "\t\t\t</properties>\r\n\t\t</object>\r\n"
                       "\t\t<object id='9' type='Guard' x='5' y='6' name='d'>\r\n"
                       "\t\t\t<point/>\r\n\t\t</object>\r\n"));
    play_quietly(game, "expect b friend == d\n");
}

Test(tilemap_edit, a_deletion_leaves_no_reference_to_its_object) {
    const char *friend_of_1 = PROPERTIES(PROPERTY("friend", "object", "1") PROPERTY(
        "hp", "int", "1") PROPERTY("post", "object", "1"));
    const char *game = game_of(format(
        MAP("",
            "<objectgroup><object id='1' name='a' type='Guard'>%s</object>"
            "<object id='2' name='b' type='Guard'>%s</object><object id='3' name='c' type='Guard'>%s</object></objectgroup>"),
        friend_of_1, friend_of_1, friend_of_1));
    assert_kept(game, "set c friend b\nnote set c friend\nnote delete a\ndelete a",
                WORDS("b", "c"));
    play_quietly(game, "expect b friend == null\nexpect b hp == 1\nexpect c friend == b\n");
}

Test(tilemap_edit, json_changes_only_where_it_is_asked_to) {
    const char *map = "{'width':2, 'height':1, 'tilewidth':2, 'tileheight':2, 'nextobjectid':%d,\n"
                      " 'layers':[{'type':'objectgroup', 'objects':[\n"
                      "  {'id':1,'name':'a','type':'Guard','x':%s,'y':8.0,'width':2,'height':2,\n"
                      "   'properties':[{'name':'hp', 'type':'int', 'value':%d}]},\n%s]}]}";
    const char *game = game_of(
        format(map, 9, "4", 3,
               "  {'id':2,'name':'b','type':'Guard'},\n  {'id':3,'name':'c','type':'Guard'}"));
    assert_kept(game, small_edits, WORDS("a", "b", "d"));
    assert_text(map_in(game),
                format(map, 10, "19.1", 7,
                       "  {'id':2,'name':'b','type':'Guard','properties':["
                       "{'name':'friend','type':'object','value':9},"
                       "{'name':'gun.heat','type':'float','value':0.1}]},\n"
                       "  {\n   'id':9,\n   'name':'d',\n   'point':true,\n   'visible':true,\n"
                       "   'type':'Guard',\n   'x':5,\n   'y':6\n  }"));
}

static const char *const *maps_of_poses(const char *grid) {
    const char **maps = keep(g_new0(const char *, 3));
    maps[0] = format(
        "<map orientation='%s' skewx='1' width='2' height='3' tilewidth='4' tileheight='2'>" TILES(
            "<tileoffset x='1' y='3'/><tile id='0'><objectgroup><object id='1'/></objectgroup>" PROPERTIES(
                PROPERTY(
                    "solid", "bool",
                    "false")) "</tile>") "<group offsetx='7' offsety='-3'><objectgroup offsetx='0.5'>"
                                         "<object id='1' name='box' type='Guard' x='3' y='4' width='5' height='6' rotation='30'/>"
                                         "<object id='2' name='tile' type='Guard' gid='2147483650' x='3' y='4'/>"
                                         "<object id='3' name='made' template='g.tx' x='9' y='9'/>"
                                         "<object id='4' name='dot' type='Guard' x='1' y='1'><point/></object>"
                                         "<object id='5' name='wedge' type='Guard' x='1' y='1'>" PROPERTIES(
                                             PROPERTY(
                                                 "shapes", "bool",
                                                 "true")) "<polygon points='0,0 8,2 3,6'/></object>"
                                                          "</objectgroup></group></map>",
        grid);
    maps[1] = format(
        "{'orientation':'%s','skewx':1,'width':2,'height':3,'tilewidth':4,'tileheight':2,"
        "'tilesets':[{'firstgid':1,'tilewidth':2,'tileheight':2,'image':'t.png'}],"
        "'layers':[{'type':'group','offsetx':7,'layers':[{'type':'objectgroup','offsety':2,'objects':["
        "{'id':1,'name':'box','type':'Guard','x':3,'y':4,'width':5,'height':6,'rotation':30},"
        "{'id':2,'name':'tile','type':'Guard','gid':2,'x':3,'y':4},"
        "{'id':3,'name':'made','template':'g.tx','x':9,'y':9},"
        "{'id':4,'name':'dot','type':'Guard','point':true},"
        "{'id':5,'name':'wedge','type':'Guard','properties':[{'name':'shapes','type':'bool',"
        "'value':true}],'polygon':[{'x':0,'y':0},{'x':8,'y':2},{'x':3,'y':6}]}]}]}]}",
        grid);
    return maps;
}

Test(tilemap_edit, a_pose_comes_back_for_every_kind_of_object_and_grid) {
    const char *const *names = WORDS("box", "tile", "made", "dot", "wedge"), *edits = "";
    for (int i = 0; names[i]; i++) {
        const char *n = names[i];
        edits = format("%sset %s pos %d.3 -17\nnote move %s\nset %s angle 0.%d\nnote turn %s\n"
                       "set %s scale 12 7.5\nnote resize %s\n",
                       edits, n, 40 * i, n, n, 2 * i, n, n, n);
    }
    for (const char *const *grid = WORDS("orthogonal", "isometric", "oblique"); *grid; grid++) {
        for (const char *const *map = maps_of_poses(*grid); *map; map++) {
            const char *game = game_of(*map);
            file_write(game, "assets/g.tx",
                       "<template><object type='Guard' width='4' height='4' rotation='90'>"
                       "<ellipse/></object></template>");
            assert_kept(game, edits, names);
        }
    }
}

#define XML_OF(objects) MAP("", "<objectgroup>" objects "</objectgroup>")
#define JSON_OF(objects)                                                                  \
    "{'width':2,'height':1,'tilewidth':2,'tileheight':2,'layers':[{'type':'objectgroup'," \
    "'objects':[" objects "]}]}"

// Each is "OBJECT PATH VALUE".
static const char *sets_of(const char *const *all) {
    const char *lines = "";
    for (; *all; all++) {
        g_auto(GStrv) words = g_strsplit(*all, " ", 3);
        if (g_str_has_suffix(words[1], ".count")) *strrchr(words[1], '.') = '\0';
        lines = format("%sset %s\nnote set %s %s\n", lines, *all, words[0], words[1]);
    }
    return lines;
}

Test(tilemap_edit, every_kind_of_field_comes_back_and_text_stays_text) {
    for (const char *const *map = WORDS(
             XML_OF("<object id='1' name='a' type='Guard'><properties><property name='motto'>x\ny"
                    "</property>" PROPERTY("post", "object",
                                           "2") "</properties></object>"
                                                "<object id='2' name='b' type='Chest'/>"),
             JSON_OF("{'id':1,'name':'a','type':'Guard'},{'id':2,'name':'b','type':'Chest'}"));
         *map; map++) {
        const char *game = game_of(*map);
        assert_kept(
            game,
            sets_of(WORDS("a awake true", "a motto \"<&\\\"'>\t한\\\\\"", "a mood ANGRY",
                          "a gun.tint.a 9", "a gun.tint 1 2 3 4", "a post 1.5 -2", "a friend b",
                          "b coins.count 3", "b coins[1] -5", "b coins[2] 6", "b guns.count 1",
                          "b guns[0].heat 1e-9", "b route[1] 3 4", "b sides 255")),
            WORDS("a", "b"));
        play_quietly(game, "expect a friend == b\n");
        assert_kept(game, sets_of(WORDS("b coins.count 2", "a friend null")), WORDS("b"));
        play_quietly(game, "expect a friend == null\n");
    }
}

Test(tilemap_edit, a_property_stays_the_class_the_list_the_enum_or_the_file_that_it_is) {
    for (const char *const *map = WORDS(
             XML_OF("<object id='1' name='b' type='Chest'><properties>"
                    "<property name='coins' type='list'><item type='int' value='1'/>"
                    "<item type='int' value='2'/></property><property name='guns' type='list'/>"
                    "</properties></object>"),
             JSON_OF(
                 "{'id':1,'name':'b','type':'Chest','properties':[{'name':'coins','type':'list',"
                 "'value':[{'type':'int','value':1},{'type':'int','value':2}]},"
                 "{'name':'guns','type':'list','value':[]}]}"));
         *map; map++) {
        const char *game = game_of("{'type':'world','maps':[{'fileName':'in/b.tmx','x':9,'y':9}]}");
        json_write(game, "assets/in/b.tmx", *map);
        json_write(
            game, "assets/p.tiled-project",
            "{'folders':['.'],'propertyTypes':["
            "{'type':'enum','name':'Mood','storageType':'int','values':['CALM','ANGRY']},"
            "{'type':'class','name':'Gun','members':[{'name':'heat','type':'float','value':0}]},"
            "{'type':'class','name':'Chest','useAs':['object'],'members':["
            "{'name':'gun','type':'class','propertyType':'Gun','value':{}},"
            "{'name':'sound','type':'file','value':''},"
            "{'name':'mood','type':'int','propertyType':'Mood','value':0}]}]}");
        assert_kept(game,
                    format("set b pos 1 2\nnote move b\n%s",
                           sets_of(WORDS("b coins.count 1", "b coins[0] 8", "b guns.count 2",
                                         "b guns[1].heat 3", "b gun.heat 2", "b gun.tint 1 2 3",
                                         "b mood ANGRY", "b sound sfx/a.ogg"))),
                    WORDS("b"));
        const char *text = file_read(path_in(game, "assets/in/b.tmx"), NULL);
        assert_line(text, "\"Gun\"", "\"Mood\"", "\"../sfx/a.ogg\"");
        for (const char *const *flat = WORDS("gun.", "coins[", "guns[", ".count", "ANGRY"); *flat;
             flat++)
            assert_lines(text, 0, *flat);
    }
}

// Or Tiled's next save would change the object's digest.
Test(tilemap_edit, the_order_of_members_and_the_digits_of_a_pose_are_tiled_s) {
    const char *edits = format(
        "%sset a pos 1234.5678 0\nnote move a\nset a scale 2.0000019 2\nnote resize a\nkeep\n",
        sets_of(WORDS("a gun.heat 2", "a awake true")));
    const char *xml = XML_OF(
        "<object id='1' name='a' type='Guard' x='%s' y='-1' width='2' height='2'><properties>%s"
        "<property name='gun' type='class'><properties>%s" PROPERTY(
            "tint", "color", "#ff010203") "</properties></property></properties></object>");
    const char *game = game_of(format(xml, "0", "", ""));
    play_quietly(game, edits);
    assert_text(map_in(game), format(xml, "1233.57", PROPERTY("awake", "bool", "true"),
                                     PROPERTY("heat", "float", "2")));
    game = game_of(JSON_OF(
        "{'id':1,'name':'a','type':'Guard','properties':[{'name':'gun','type':'class','value':{'tint':'#ff010203'}}]}"));
    play_quietly(game, edits);
    assert_line(
        map_in(game),
        "[{'name':'awake','type':'bool','value':true},{'name':'gun','type':'class','value':{'heat':2,'tint':");
}

Test(tilemap_edit, a_copy_has_all_that_its_original_has_and_an_empty_map_gets_a_layer) {
    for (const char *const *map =
             WORDS(MAP("", ""), "{'width':2,'height':1,'tilewidth':2,'tileheight':2}");
         *map; map++) {
        const char *game = game_of(*map);
        assert_kept(
            game,
            "create Guard 5 6 name a scale 3 4\nnote add a Guard\nnote resize a\nnote rename a\n"
            "set a hp 9\nnote set a hp\ncreate Guard 7 8 name b scale 3 4\nset b hp 9\n"
            "note copy b a\nnote move b\nnote rename b",
            WORDS("a", "b"));
        assert_text(said(play_well(game, "origin b\ncreate Guard name c\norigin c\n")),
                    "a.tmx#2 #0");
    }
}

#define ONE_GUARD XML_OF("<object id='1' name='a' type='Guard'/>")

Test(tilemap_edit, a_kept_object_is_there_once_however_time_is_wound) {
    for (const char *const *wind = WORDS("", "rewind 4\nstep 4", "rewind 4\nforward 4",
                                         "rewind 7\nforward 7", "rewind 7\nstep 7");
         *wind; wind++)
        play_quietly(
            game_of(ONE_GUARD),
            format("step 5\ncreate Guard 5 6 name b\nstep 3\nnote add b Guard\n"
                   "note rename b\nkeep\nstep 2\nreload\n%s\nstep 2\nexpect count Guard == 2\n"
                   "expect b owner == gr.tilemap\nexpect b placed_with == 102\n",
                   *wind));
}

Test(tilemap_edit, a_refused_batch_names_its_cause_and_writes_nothing) {
    const char *game = game_of(ONE_GUARD), *other = format("%s\n", ONE_GUARD);
    child *live = live_start(game);
    live_send(live, "set a hp 2\nnote set a hp\nset a gun.heat NaN\nnote set a gun.heat\nkeep\n"
                    "create Guard name b\nnote set a hp\nnote move b\nkeep\n"
                    "set a friend b\nnote set a friend\nkeep\nnote add b Gaurd\nkeep");
    live_dump(live);
    assert_text(map_in(game), ONE_GUARD);
    json_write(game, "assets/a.tmx", other);
    live_send(live, "note set a hp\nkeep");
    live_dump(live);
    assert_text(map_in(game), other);
    json_write(game, "assets/a.tmx", XML_OF("<object id='1' name='a' type='Guard' x='1'/>"));
    live_send(live, "reload\nnote set a hp\nkeep");
    live_dump(live);
    json_write(game, "assets/a.tmx", XML_OF("<object name='a' type='Guard'/>"));
    live_send(live, "reload\nstep\nnote set a hp\nkeep");
    assert_status(child_wait(live), 0);
    for (const char *const *cause = WORDS(
             "object 1: Tiled cannot hold", "\"b\" is none of its objects",
             "friend refers to \"b\", which is not in this map", "no object type \"Gaurd\"",
             "it has changed since the game read it", "object 1 has changed in it", "have no ID");
         *cause; cause++)
        assert_lines(live->err, 1, "assets/a.tmx: ", *cause);
}
