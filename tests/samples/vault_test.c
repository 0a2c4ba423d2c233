// What data and a patch do to samples/vault. Its own tests/ hold how it plays.
#include "support/travel.h"

static void edit(const char *game, const char *name, const char *old, const char *with) {
    g_autoptr(GString) text = g_string_new(file_read(path_in(game, name), NULL));
    cr_assert_eq(g_string_replace(text, old, with, 0), 1, "%s in %s", old, name);
    file_write(game, name, text->str);
}

Test(vault, edits_of_its_foes_and_items_reach_the_running_game) {
    const char *game = game_of_sample("vault");
    child *live = live_start(game, "--scene", "dungeon");
    live_send(live, "step\nset Hero hearts 1");
    live_dump(live);
    edit(game, "assets/types/Slime.type.json", "\"chase_speed\": 24", "\"chase_speed\": 40");
    edit(game, "assets/items.csv", "bread,", "cake,A cake,Sweet.,3,false\nbread,");
    live_send(live, "reload\nexpect King chase_speed == 40\ncreate Item 360 232 name cake\nstep 2\n"
                    "expect Hud message == \"A cake. Sweet.\"\n"
                    "tap Tab\ntap Return\nexpect Hero hearts == 4");
    assert_status(child_wait(live), 0);
}

Test(vault, a_save_in_the_cutscene_goes_on_in_a_new_run) {
    const char *game = game_of_sample("vault");
    child *first =
        play_well(game,
                  "set Hero pos 360 136\nstep 200 until Audience story.step == approach\n"
                  "step 9\nsave mid.save\nstep 240\nexpect Audience story.done == true\ndump",
                  "--scene", "dungeon");
    assert_same_hash(dump_at(play_well(game, "load mid.save\nstep 240\ndump"), 0),
                     dump_at(first, 0));
}
