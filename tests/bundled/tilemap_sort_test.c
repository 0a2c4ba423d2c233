// A map's layers that are sorted by y among the game's objects.
#include "tilemap_maps.h"

#define SORTED PROPERTIES(PROPERTY("sort_y", "bool", "true"))
#define CELLS(cells) "<data encoding='csv'>" cells "</data></layer>"
#define FOOT_LOWER(by) "<tile id='2'>" PROPERTIES(PROPERTY("sort_offset", "float", by)) "</tile>"

// The map lies at y = 10. Over all of it is a red bar, whose feet are at y = 11, and then at 13.
static void assert_sorted(const char *map, const char *behind, const char *in_front) {
    const char *game = kit_game(.enter = "gr_map_create((gr_map){\"a.tmx\", {0, 10}, .layer = 3});",
                                .draw = CODE({
                                    gr_draw_layer(3);
                                    gr_draw_sort_y(gr_frame() == 1 ? 11 : 13);
                                    gr_draw_rect(gr_xy(2, 11), gr_xy(4, 2), red);
                                }));
    with_map(game, map);
    assert_rows(canvas_after(game, "step"), 0, 10, behind);
    assert_rows(canvas_after(game, "step 2"), 0, 10, in_front);
}

Test(tilemap_sort, a_tile_hides_what_stands_above_its_foot_and_later_layers_hide_both) {
    assert_sorted(MAP("", TILES("") LAYER("", "4,4") "<layer width='2' height='1'>" SORTED CELLS(
                              "2,2") LAYER("", "0,3")),
                  "YYGG", "RRGG");
}

Test(tilemap_sort, a_tile_can_move_its_foot_and_a_group_sorts_its_layers_and_their_scenery) {
    assert_sorted(MAP("", TILES(FOOT_LOWER("2")) "<group>" SORTED LAYER(
                              "", "3,0") "<objectgroup><object gid='2' x='2' y='2'/></objectgroup>"
                                         "</group>"),
                  "GGYY", "GGRR");
}
