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
