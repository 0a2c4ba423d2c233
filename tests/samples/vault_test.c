// What data, a patch and a designer do to samples/vault. Its own tests/ hold how it plays.
#include "bundled/inspector_window.h"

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

// Its map had a property on each item that is now gone, so the patch changes the ones carried too.
Test(vault, an_old_save_keeps_its_progress_and_gains_what_the_patch_added) {
    child *run =
        play_well(game_of_sample("vault"),
                  "load \"" SOURCE_DIR "/samples/vault/tests/saves/before-the-king.save\"\n"
                  "step 2\nexpect Hud message == \"The vault has changed since you left.\"\n"
                  "expect Hero hearts == 3\nexpect iron_key owner == Hero\n"
                  "expect count name:potion == 2\nexpect count name:Slime == 6\n"
                  "expect crown owner == King\nexpect Audience king == King\n"
                  "expect Keeper talk.step == idle\n");
    assert_text(run->err, "");
}

static const char *asset_of(const char *game, const char *name) {
    return file_read(format("%s/assets/%s", game, name), NULL);
}

// The window is 960 by 640. A pixel of its picture is 0.4 of the world, whose (360, 208) is at
// (322, 200).
Test(vault, a_foe_that_is_placed_and_tuned_in_a_window_is_kept_and_there_after_a_restart) {
    const char *game = game_of_sample("vault"), *wanted = game_of_sample("vault");
    edit(game, "game.json", "The Vault", "inspected");
    window w = window_opened(game, "scene dungeon\nstep 2");
    click(&w, "737", "18");  // Create
    click(&w, "765", "243"); // Slime
    xdotool(&w, "mousemove", "322", "200", "mousedown", "1");
    settle(&w);
    xdotool(&w, "mousemove", "222", "220");
    settle(&w);
    xdotool(&w, "mouseup", "1", "keydown", "ctrl");
    settle(&w);
    click(&w, "900", "392"); // chase_speed
    xdotool(&w, "keyup", "ctrl", "key", "4", "0", "Return");
    settle(&w);
    // It crawls off before the Keep, and that is the game's doing.
    live_send(w.run, "step 10\nexpect name:Slime[7] pos.x > 325");
    settle(&w);
    click(&w, "777", "44"); // Keep
    assert_status(child_wait(w.run), 0);

    play_well(game,
              "expect count name:Slime == 8\nexpect name:Slime[7] pos == 320 216\n"
              "expect name:Slime[7] chase_speed == 40\nexpect King chase_speed == 40\n",
              "--scene", "dungeon");
    edit(wanted, "assets/types/Slime.type.json", "24", "40");
    edit(wanted, "assets/dungeon.tmx", "nextobjectid=\"38\"", "nextobjectid=\"39\"");
    edit(
        wanted, "assets/dungeon.tmx", " </objectgroup>",
        "  <object id=\"38\" type=\"Slime\" x=\"320\" y=\"216\">\n   <point/>\n  </object>\n </objectgroup>");
    for (const char *const *name = WORDS("types/Slime.type.json", "dungeon.tmx"); *name; name++)
        assert_text(asset_of(game, *name), asset_of(wanted, *name));
}
