// Reading and drawing Tiled's formats, through map-image.
#include "tilemap_maps.h"

#define DATA(attributes, text) \
    MAP("", TILES("") "<layer width='2' height='1'><data " attributes ">" text "</data></layer>")
#define JSON(layer)                                                                                                                           \
    "{\"width\": 2, \"height\": 1, \"tilewidth\": 2, \"tileheight\": 2, \"tilesets\": [{\"firstgid\": 1, \"image\": \"t.png\","               \
    "\"tilewidth\": 2, \"tileheight\": 2}], \"layers\": [{\"type\": \"tilelayer\", \"name\": \"ground\", \"width\": 2, \"height\": 1, " layer \
    "}]}"

Test(tilemap_format, every_encoding_gives_the_same_cells) {
    for (
        const char *const *map = WORDS(
            DATA("encoding='csv'", "\r\n1,\r\n2\r\n"), DATA("", "<tile gid='1'/><tile gid='2'/>"),
            DATA("encoding='base64'", "\n AQAAAAIAAAA=\n"),
            DATA("encoding='base64' compression='zlib'", "eJxjZGBgYAJiAAAYAAQ="),
            DATA("encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkYGBgAmIAfBeBAwgAAAA="),
            DATA("encoding='base64' compression='zstd'", "KLUv/QRYQQAAAQAAAAIAAAA6GOQe"),
            "\xef\xbb\xbf" JSON("\"data\": [1, 2.0]"),
            JSON(
                "\"encoding\": \"base64\", \"compression\": \"zlib\", \"data\": \"eJxjZGBgYAJiAAAYAAQ=\""));
        *map; map++)
        assert_text(rows_of(*map), "RGYY/BWYY");
}

Test(tilemap_format, all_eight_flips_turn_a_tile_as_tiled_does) {
    const char *const *expected =
        WORDS("RG/BW", "RB/GW", "BW/RG", "GW/RB", "GR/WB", "BR/WG", "WB/GR", "WG/BR");
    for (unsigned flips = 0; flips < 8; flips++)
        assert_rows(
            image_of(with_map(game_with("walker"),
                              format(MAP("", TILES("") LAYER("", "%u,0")), flips << 29 | 1))),
            0, 0, expected[flips]);
}

Test(tilemap_format, margins_spacing_offsets_a_colour_key_and_a_collection_are_honoured) {
    const char *game = with_map(
        game_with("walker"),
        MAP("",
            "<tileset firstgid='1' tilewidth='1' tileheight='2' margin='1' spacing='1'><tileoffset x='1' y='0'/><image source='m.png' trans='ffff00'/></tileset>"
            "<tileset firstgid='9'><tile id='3' x='1' width='2' height='1'><image source='t.png'/></tile></tileset>" LAYER(
                "", "2,12")));
    picture_write(game, "assets/m.png", "WWWWW/WRWBW/WRWYW/WWWWW");
    assert_text(rows_in(game), ".B../..GY");
}

Test(tilemap_format, a_tileset_and_a_template_in_other_folders_name_files_from_there) {
    const char *game = with_map(
        game_with("walker"),
        MAP("",
            "<tileset firstgid='101' source='sets/s.tsj'/>"
            "<objectgroup><object id='1' gid='2147483751' x='0' y='2'/><object id='2' template='things/a.tx' x='2' y='2'/></objectgroup>"));
    file_write(game, "assets/sets/s.tsj",
               "{\"tilewidth\": 2, \"tileheight\": 2, \"image\": \"art/s.png\"}");
    picture_write(game, "assets/sets/art/s.png", "YYGGRG/YYGGBW");
    file_write(
        game, "assets/things/a.tx",
        "<template><tileset firstgid='1' source='../sets/s.tsj'/><object gid='2' width='2' height='2'/></template>");
    assert_text(rows_in(game), "GRGG/WBGG");
}

Test(tilemap_format, groups_pass_on_offset_opacity_tint_and_hiding_to_layers_and_images) {
    picture image = image_of(with_map(
        game_with("walker"),
        MAP("",
            TILES("") "<group offsetx='1' tintcolor='#ff0000' opacity='0.5'>" LAYER(
                "offsety='1'",
                "0,2") "</group>"
                       "<group visible='0'>" LAYER(
                           "",
                           "3,3") "</group><imagelayer offsety='-1'><image source='t.png'/></imagelayer>")));
    cr_assert(image.width == 5 && image.height == 4);
    assert_rows(image, 0, 0, "RGYYG/BWYYG/...RR/...RR");
    cr_assert(image.rgba[4 * (3 * 5 + 4) + 3] == 127 && image.rgba[4 * (3 * 5) + 3] == 0);
}

Test(tilemap_format, a_tile_object_has_its_own_opacity_times_that_of_its_layer) {
    const char *map = MAP("", TILES("") "<objectgroup opacity='0.5'>"
                                        "<object id='1' gid='2' x='0' y='2'/>"
                                        "<object id='2' gid='2' x='2' y='2' opacity='0.5'/>"
                                        "</objectgroup>");
    picture image = image_of(with_map(game_with("walker"), map));
    cr_assert(image.rgba[3] == 127 && image.rgba[4 * 2 + 3] == 63);
}

static const char *rows_of_grid(const char *attributes) {
    const char *game = with_map(
        game_with("walker"),
        format(
            "<map width='2' height='2' tilewidth='4' tileheight='2' %s>" TILES(
                "") "<layer width='2' height='2'><data encoding='csv'>1,2,3,4</data></layer></map>",
            attributes));
    return rows_in(game);
}

Test(tilemap_format, each_orientation_places_its_cells) {
    assert_text(rows_of_grid("orientation='isometric'"), "..RG..../GGBWYY../GGBBYY../..BB....");
    assert_text(rows_of_grid("orientation='staggered' staggeraxis='y' staggerindex='odd'"),
                "RG..YY..../BWGGYYBB../..GG..BB..");
    assert_text(rows_of_grid("orientation='staggered' staggeraxis='x' staggerindex='even'"),
                "..YY../RGYY../BWBB../GGBB../GG....");
    assert_text(rows_of_grid(
                    "orientation='hexagonal' hexsidelength='2' staggeraxis='x' staggerindex='odd'"),
                "RG...../BW.YY../GG.YY../GG.BB../...BB..");
    assert_text(rows_of_grid("orientation='oblique' skewx='1' skewy='1'"),
                ".RG......./.BW..YY.../..GG.YY.../..GG..BB../......BB../..........");
}

Test(tilemap_format, an_odd_hexagon_is_as_long_as_the_tiled_that_saved_it_drew_it) {
    const char *game = game_with("walker");
    const struct {
        const char *version;
        int height;
    } cases[] = {{"tiledversion='1.10.1'", 22}, {"tiledversion='1.12'", 22},
                 {"version='1.10'", 22},        {"", 22},
                 {"tiledversion='1.10.0'", 17}, {"tiledversion='2018.06.27'", 17},
                 {"version='1.0'", 17}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        with_map(game, format("<map orientation='hexagonal' width='1' height='4' tilewidth='6' "
                              "tileheight='7' hexsidelength='3' %s/>",
                              cases[i].version));
        cr_assert_eq(image_of(game).height, cases[i].height, "%s", cases[i].version);
    }
}

Test(tilemap_format, a_template_brings_a_tileset_that_the_map_does_not_list) {
    const char *game =
        with_map(game_with("walker"),
                 MAP("", TILES("") "<objectgroup><object template='a.tx' y='2'/>"
                                   "<object template='sub/b.tx' x='2' y='2'/></objectgroup>"));
    picture_write(game, "assets/s.png", "BBRW/BBWR");
    file_write(game, "assets/s.tsx",
               "<tileset tilewidth='2' tileheight='2'><image source='s.png'/></tileset>");
    file_write(game, "assets/a.tx",
               "<template><tileset firstgid='1' source='s.tsx'/><object gid='1'/></template>");
    json_write(
        game, "assets/sub/b.tx",
        "{'tileset': {'firstgid': 5, 'source': './../s.tsx'}, 'object': {'gid': 2147483654}}");
    assert_text(rows_in(game), "BBWR/BBRW");
}

Test(tilemap_format, a_layer_can_add_its_light_and_an_old_image_lies_at_its_position) {
    assert_text(
        rows_of(MAP("", TILES("") LAYER("", "1,4") LAYER("mode='add'", "3,0") LAYER("", "0,2"))),
        "YGYY/?WYY");
    assert_text(rows_of(MAP("", "<imagelayer x='1'><image source='t.png'/></imagelayer>")),
                ".RGYY/.BWYY");
}

static void assert_refused(const char *map, const char *place, const char *cause) {
    child *run = game_play(with_map(game_with("walker"), map), "map-image assets/a.tmx out.png\n");
    assert_status(run, 1);
    assert_logged(run, "-:1:", place, cause);
}

Test(tilemap_format, a_broken_map_is_named_with_its_place_and_cause) {
    assert_refused("", "assets/a.tmx", "empty");
    assert_refused("<map>\n<layer></map>", "a.tmx: line 2", "mismatched tag");
    assert_refused("{\n\n\"width\": }", "a.tmx: line 3", "unexpected");
    assert_refused(TILES(""), "a.tmx", "a tileset, and not a map");
    assert_refused(MAP("orientation='round'", ""), "a.tmx: line 1", "\"round\" is not supported");
    assert_refused(MAP("orientation='oblique' skewx='2' skewy='2'", ""), "line 1", "to a line");
    assert_refused("{\"jsonVersion\": \"1.5.3\", \"levels\": []}", "LDtk", "export of Tiled files");
    assert_refused("{\"folders\": []}", "a.tmx", "a project, and not a map");
    assert_refused(MAP("", "\n" LAYER("", "1")), "line 2", "fewer than its 2 cells");
    assert_refused(JSON("\"data\": [1, -2]"), "\"ground\"", "not a tile's number");
    assert_refused(MAP("", "<tileset firstgid='1' source='gone.tsx'/>"), "assets/gone.tsx",
                   "No such file");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "a.tmx", "entities");
}

Test(tilemap_format, what_is_too_large_or_unpacks_past_its_size_is_refused) {
    assert_refused(MAP("", "<layer width='5000' height='5000'><data encoding='csv'/></layer>"),
                   "5000 by 5000", "16777216");
    assert_refused(
        MAP("infinite='1'",
            "<layer><data><chunk x='-90000' y='0' width='1' height='1'/><chunk x='0' y='9000' width='1' height='1'/></data></layer>"),
        "90001 by 9001", "limit");
    assert_refused(DATA("encoding='base64' compression='zlib'",
                        "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
                   "line 1", "more than its size");
    assert_refused(DATA("encoding='base64' compression='zstd'",
                        "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgDMrso5"),
                   "line 1", "more than its size");
}

Test(tilemap_format, what_is_not_supported_is_named) {
    child *run = play_well(
        with_map(
            game_with("walker"),
            MAP("",
                TILES("")
                    LAYER("mode='multiply'", "1,9") "\n<objectgroup><object><text>Hello</text>" PROPERTIES(
                        "<property name='a' type='curve'/>") "</object></objectgroup>\n<novelty/>")),
        "map-image assets/a.tmx out.png\n");
    assert_logged(run, "a.tmx: line 1", "blend mode", "not supported");
    assert_logged(run, "a.tmx: line 2", "text of an object");
    assert_logged(run, "a.tmx: line 2", "\"curve\"");
    assert_logged(run, "a.tmx: line 3", "<novelty>");
    assert_logged(run, "a.tmx", "the tile 9");
}

Test(tilemap_format, what_is_left_out_is_named_once_with_its_first_place) {
    const char *map = MAP("lighting='soft' staggeraxis='z'",
                          "\n<objectgroup><object><text/></object>\n<object><text/></object>"
                          "</objectgroup><imagelayer><image><data>AA==</data></image></imagelayer>"
                          "<imagelayer><image source='../../t.png'/></imagelayer>");
    child *run = play_well(with_map(game_with("mapped"), map), "step\n");
    assert_logged_once(run, "text of an object");
    assert_logged(run, "a.tmx: line 1", "\"lighting\"");
    assert_logged(run, "a.tmx: line 1", "staggeraxis \"z\"");
    assert_logged(run, "a.tmx: line 3", "embedded image");
    assert_logged(run, "t.png", "outside assets/");
}

Test(tilemap_format, a_narrow_image_repeats_across_the_whole_view) {
    const char *game =
        with_map(game_with("walker"),
                 "<map width='1' height='1' tilewidth='900' tileheight='1'>"
                 "<imagelayer repeatx='1' tintcolor=''><image source='s.png'/></imagelayer></map>");
    picture_write(game, "assets/s.png", "G");
    cr_assert_eq(picture_count(image_of(game), GREEN), 900);
}

Test(tilemap_format, a_frame_from_a_collection_takes_the_size_of_its_tile) {
    const char *game = with_map(
        game_with("walker"),
        MAP("",
            "<tileset firstgid='1'><tile id='0' width='2' height='2'>"
            "<image source='t.png' width='8' height='2'/>"
            "<animation><frame tileid='1' duration='9'/></animation></tile>"
            "<tile id='1' x='2' width='1' height='1'><image source='t.png'/></tile></tileset>" LAYER(
                "", "1,0")));
    assert_text(rows_in(game), "YY../YY..");
}

Test(tilemap_format, a_large_picture_is_no_hang) {
    const char *game = with_map(game_with("walker"),
                                "<map width='3' height='3' tilewidth='999' tileheight='999'/>");
    play_quietly(game, "map-image assets/a.tmx out.png\n", "--hang-limit", "0.1");
}
