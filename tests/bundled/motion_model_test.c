// Bodies of every size, at every speed, among all that moves or slopes; see tests/plugins/gauntlet.
#include "support/support.h"

static const char *map_of(int columns, int rows, int tile) {
    const char *tiles = "", *cells = "";
    for (int id = 0; id < 18; id++)
        tiles =
            format("%s<tile id='%d'><properties><property name='%s' type='bool' value='true'/>"
                   "</properties><objectgroup><object><polygon points='0,%d 16,%d 16,16 0,16'/>"
                   "</object></objectgroup></tile>",
                   tiles, id, id < 9 ? "solid" : "one_way", 16 - id % 9 / 3 * 8, 16 - id % 3 * 8);
    for (int i = 0; i < columns * rows; i++) cells = format("%s%d,", cells, tile);
    return format(
        "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'>%s</tileset>"
        "<layer name='land' width='%d' height='%d'><data encoding='csv'>%s</data></layer></map>",
        columns, rows, tiles, columns, rows, cells);
}

static void play_trials(const char *trial, int count) {
    const char *game = game_with("gauntlet");
    file_write(game, "assets/block.tmx", map_of(3, 2, 9));
    file_write(game, "assets/ledge.tmx", map_of(3, 1, 18));
    file_write(game, "assets/hills.tmx", map_of(40, 24, 0));
    child *run = game_play(
        game, format("set scene trial %s\nset scene count %d\nstep 1000000\n", trial, count),
        "--seed", "1", "--release");
    assert_logged(run, format("%d played", count));
    assert_lines(run->err, 1, "");
}

Test(motion_model, a_press_crushes_a_body_against_a_wall_and_never_ejects_it) {
    play_trials("press", 3000);
}
Test(motion_model, a_solid_keeps_a_body_ahead_of_it) { play_trials("shove", 3000); }
Test(motion_model, a_rising_platform_catches_every_fall) { play_trials("catch", 3000); }
Test(motion_model, a_rider_keeps_its_place_on_a_platform) { play_trials("ride", 2000); }
Test(motion_model, a_teleported_platform_neither_carries_nor_pushes) {
    play_trials("teleport", 3000);
}
Test(motion_model, a_walk_over_hills_keeps_its_pace_and_the_ground) { play_trials("walk", 5000); }
Test(motion_model, a_hop_under_a_one_way_slope_ends_on_it_or_on_the_floor) {
    play_trials("hop", 1000);
}

Test(motion_model, a_wall_pushes_a_body_over_hills_without_crushing_it) {
    play_trials("plough", 1000);
}

Test(motion_model, a_press_crushes_a_body_on_a_slope_where_it_stands) {
    play_trials("stamp", 1000);
}

Test(motion_model, a_walk_over_a_swaying_bridge_neither_catches_nor_sinks) {
    play_trials("bridge", 80);
}
Test(motion_model, a_walk_over_a_row_of_crates_at_rest_keeps_its_pace) { play_trials("row", 150); }
Test(motion_model, a_body_stays_on_a_see_saw_and_does_not_slip) { play_trials("seesaw", 250); }
Test(motion_model, a_walk_over_any_shape_follows_its_outline) { play_trials("mound", 500); }
Test(motion_model, a_body_among_tumbled_shapes_enters_none_and_stands_where_it_stops) {
    play_trials("rubble", 120);
}
Test(motion_model, crates_that_rest_in_a_body_neither_move_it_nor_let_it_through) {
    play_trials("lean", 500);
}
Test(motion_model, a_shape_keeps_a_body_out_at_any_speed) { play_trials("ram", 1000); }
Test(motion_model, a_rider_keeps_its_place_on_any_shape) { play_trials("carry", 500); }
Test(motion_model, a_turned_press_crushes_a_body_where_it_stands) { play_trials("vice", 500); }
Test(motion_model, a_one_way_shape_lets_a_body_up_holds_it_and_lets_it_drop) {
    play_trials("perch", 300);
}

Test(motion_model, a_character_crosses_a_bridge_of_hinged_bodies) { play_trials("hinges", 12); }
Test(motion_model, a_character_crosses_a_pit_full_of_bodies) { play_trials("crates", 20); }
Test(motion_model, a_character_gets_past_a_heap_of_bodies) { play_trials("heap", 12); }
Test(motion_model, a_character_crosses_a_body_that_tips_under_it) { play_trials("tipping", 20); }
