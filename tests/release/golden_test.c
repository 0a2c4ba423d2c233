// What a release made of each sample, which every later build must match. golden/make.sh wrote the
// files in expected/, from the copy of the sample that lies beside them.
#include "support/travel.h"

/// A box around letters in the screenshot of that number. The last two lie just outside.
typedef struct lettering {
    int screenshot, left, top, right, bottom;
} lettering;

enum { LETTER_LEVELS = 36 };

typedef struct golden {
    const char *release, *sample;
    int ignored_width, ignored_height; ///< of a panel at the top left, which shows real time
    /// 0.1.0 left colliders out of the hash if no plugin mentioned a query, which was wrong. Its
    /// recordings are still checked by that hash, but a dump shows the right one.
    bool hash_is_corrected;
    /// 0.1.0 let pixel art at rest shift against the map under a moving camera. This image has the
    /// right pixels for that part of the last screenshot, where a sprite is one to the left.
    const char *correction;
    int correction_x, correction_y;
    /// 0.1.0 placed a letter to a 64th of a pixel, and the atlas does to a quarter. In these boxes
    /// alone, the sides of strokes may differ by up to LETTER_LEVELS.
    lettering letters[16];
} golden;

static const char *source_of(golden g) {
    return format(SOURCE_DIR "/tests/golden/%s/%s", g.release, g.sample);
}

static const char *expected(golden g, const char *name) {
    return format("%s/expected/%s", source_of(g), name);
}

static child *play(const char *game, const char *script) {
    child *run = play_well(game, script, "--data", folder_new());
    assert_text(run->err, "");
    return run;
}

static const char *without_hash(const char *dump) {
    const char *hash = strstr(dump, "\"hash\": ");
    cr_assert_not_null(hash);
    return format("%.*s%s", (int)(hash - dump), dump, strchr(hash, ','));
}

static void assert_same_dump(golden g, const char *actual, const char *wanted) {
    if (g.hash_is_corrected) {
        actual = without_hash(actual);
        wanted = without_hash(wanted);
    }
    cr_assert(strcmp(actual, wanted) == 0, "%s: got:\n%.600s\nwant:\n%.600s", g.sample, actual,
              wanted);
}

static void assert_dumps(golden g, const child *run, const char *name) {
    const char *const *actual = lines_of(run->out);
    const char *const *wanted = lines_of(file_read(expected(g, name), NULL));
    cr_assert_not_null(*wanted);
    for (; *actual && *wanted; actual++, wanted++) assert_same_dump(g, *actual, *wanted);
    cr_assert(!*actual && !*wanted, "%s has another number of dumps", name);
}

// What lies between two pixels like itself is on no stroke's side, and differs only by rounding.
static int levels_allowed(const golden *g, int screenshot, picture wanted, int x, int y) {
    for (const lettering *box = g->letters; box->screenshot; box++) {
        if (box->screenshot != screenshot || x < box->left || x >= box->right || y < box->top ||
            y >= box->bottom)
            continue;
        const uint32_t own = picture_at(wanted, x, y);
        return own == picture_at(wanted, x - 1, y) && own == picture_at(wanted, x + 1, y)
                   ? 1
                   : LETTER_LEVELS;
    }
    return 0;
}

static void assert_screenshot(golden g, const char *game, const char *name) {
    picture actual = picture_read(path_in(game, name)), wanted = picture_read(expected(g, name));
    cr_assert(actual.width == wanted.width && actual.height == wanted.height);
    picture part =
        g.correction && !strcmp(name, "3.png") ? picture_read(g.correction) : (picture){0};
    for (int y = 0; y < wanted.height; y++) {
        for (int x = y < g.ignored_height ? g.ignored_width : 0; x < wanted.width; x++) {
            const int across = x - g.correction_x, down = y - g.correction_y,
                      at = y * wanted.width + x;
            const uint8_t *right =
                across >= 0 && across < part.width && down >= 0 && down < part.height
                    ? part.rgba + (ptrdiff_t)(down * part.width + across) * 4
                    : wanted.rgba + (ptrdiff_t)at * 4;
            const uint8_t *got = actual.rgba + (ptrdiff_t)at * 4;
            if (memcmp(got, right, 4) == 0) continue;
            const int levels = levels_allowed(&g, *name - '0', wanted, x, y);
            for (int i = 0; i < 4; i++)
                if (ABS(got[i] - right[i]) > levels)
                    cr_assert_fail("%s of %s differs at %d, %d", name, g.sample, x, y);
        }
    }
}

static void assert_script_matches(golden g, const char *game) {
    assert_dumps(g, play(game, file_read(path_in(game, "play.script"), NULL)), "play.jsonl");
    for (const char *const *name = WORDS("1.png", "2.png", "3.png"); *name; name++)
        assert_screenshot(g, game, *name);
}

static void assert_save_opens(golden g, const char *game) {
    const char *save = file_copy(expected(g, "middle.save"), game, "middle.save");
    assert_dumps(g, play(game, file_read(path_in(source_of(g), "../resume.script"), NULL)),
                 "resume.jsonl");
    assert_text(ended_well(run_graft("info", "--json", save))->out,
                file_read(expected(g, "middle.json"), NULL));
}

// The replay itself fails at the first frame whose hash is not the recorded one.
static void assert_recording_replays(golden g, const char *game) {
    file_copy(expected(g, "play.recording"), game, "play.recording");
    child *run = play(game, "replay play.recording\ndump\n");
    assert_same_dump(g, lines_of(run->out)[0],
                     lines_of(file_read(expected(g, "play.jsonl"), NULL))[2]);
}

static void assert_matches(golden g) {
    const char *game = folder_new();
    ended_well(run_program(.argv = WORDS("cp", "-RT", source_of(g), game)));
    ended_well(run_graft("build", game));
    assert_script_matches(g, game);
    assert_save_opens(g, game);
    assert_recording_replays(g, game);
}

Test(golden, the_shooter_of_0_1_0_plays_as_it_did) {
    assert_matches((golden){.release = "0.1.0",
                            .sample = "shooter",
                            .hash_is_corrected = true,
                            .letters = {{1, 454, 149, 901, 214},
                                        {1, 480, 244, 798, 263},
                                        {1, 540, 529, 759, 555},
                                        {1, 309, 633, 1002, 649},
                                        {1, 314, 673, 1002, 687},
                                        {1, 46, 729, 175, 743},
                                        {1, 1158, 730, 1252, 743},
                                        {2, 38, 24, 150, 75},
                                        {2, 1048, 26, 1252, 45},
                                        {2, 490, 730, 804, 745},
                                        {3, 38, 24, 150, 75},
                                        {3, 1069, 26, 1251, 45},
                                        {3, 490, 730, 804, 745}}});
}

Test(golden, the_platformer_of_0_1_0_plays_as_it_did) {
    assert_matches((golden){.release = "0.1.0",
                            .sample = "platformer",
                            .correction = SOURCE_DIR "/tests/release/resting_hero.png",
                            .correction_x = 565,
                            .correction_y = 480,
                            .letters = {{1, 523, 92, 843, 214},
                                        {1, 478, 239, 818, 266},
                                        {1, 606, 347, 690, 366},
                                        {1, 598, 395, 700, 492},
                                        {2, 97, 30, 155, 58},
                                        {2, 506, 106, 807, 156},
                                        {3, 97, 30, 155, 58}}});
}

Test(golden, the_vault_of_0_1_0_plays_as_it_did) {
    assert_matches((golden){.release = "0.1.0",
                            .sample = "vault",
                            .letters = {{1, 349, 250, 655, 303},
                                        {1, 325, 332, 646, 352},
                                        {1, 443, 449, 525, 535},
                                        {3, 446, 228, 530, 254},
                                        {3, 455, 288, 518, 300},
                                        {3, 467, 325, 502, 374},
                                        {3, 463, 400, 507, 412}}});
}

Test(golden, the_swarm_of_0_1_0_plays_as_it_did) {
    assert_matches((golden){
        .release = "0.1.0",
        .sample = "swarm",
        .ignored_width = 272,
        .ignored_height = 204,
        .hash_is_corrected = true,
        .letters = {{1, 457, 737, 836, 752}, {2, 457, 737, 836, 752}, {3, 457, 737, 836, 752}}});
}
