#include "dev/script/screenshot.h"

#include "backends/files/bitmap.h"
#include "backends/files/files.h"
#include "dev/tool_camera.h"

#include <string.h>

typedef struct tolerance {
    uint64_t levels; ///< by which a channel may differ
    uint64_t pixels; ///< that may differ by more
} tolerance;

bool screenshot_write(script *sc, words given, problem *why) {
    bitmap shot = {0};
    bool done = tool_camera_screenshot(sc->camera, sc->session, &shot, why) &&
                bitmap_write(&shot, given.at[0], why);
    array_free(&shot.rgb);
    return done;
}

static bool read_tolerance(words rest, tolerance *allowed, problem *why) {
    for (; rest.count; rest = words_after(rest, 2)) {
        bool within = text_is(rest.at[0], "within");
        if (rest.count < 2 || !(within || text_is(rest.at[0], "but")))
            return fail(why, "write expect screenshot FILE [within LEVELS] [but PIXELS]");
        if (!word_to_whole(rest.at[1], within ? &allowed->levels : &allowed->pixels, why))
            return false;
    }
    return true;
}

static bool compare(const bitmap *expected, const bitmap *actual, tolerance allowed, problem *why) {
    if (expected->width != actual->width || expected->height != actual->height)
        return fail(why, "expected %d by %d pixels, actual %d by %d", expected->width,
                    expected->height, actual->width, actual->height);
    size_t wrong = 0, first = 0;
    for (size_t at = 0; at < actual->rgb.count; at += 3) {
        bool differs = false;
        for (size_t i = at; i < at + 3; i++)
            differs |= (uint64_t)abs(expected->rgb.at[i] - actual->rgb.at[i]) > allowed.levels;
        if (differs && !wrong++) first = at;
    }
    if (wrong <= allowed.pixels) return true;
    const unsigned char *e = expected->rgb.at + first, *a = actual->rgb.at + first;
    size_t width = (size_t)actual->width;
    return fail(why, "%zu pixels differ; at %zu %zu expected %d %d %d, actual %d %d %d", wrong,
                first / 3 % width, first / 3 / width, e[0], e[1], e[2], a[0], a[1], a[2]);
}

static char *path_of_actual(const char *reference) {
    size_t stem = strlen(reference) - (text_ends_with(reference, ".png") ? strlen(".png") : 0);
    return text_format("%.*s.actual.png", (int)stem, reference);
}

static bool hold_to(const char *path, const bitmap *actual, tolerance allowed, problem *why) {
    if (!files_exists(path))
        return fail(why, "%s: no such file; \"graft test --update\" writes it", path);
    bitmap expected = {0};
    bool same = bitmap_read(&expected, path, why) &&
                (compare(&expected, actual, allowed, why) || fail(why, "%s: %s", path, why->text));
    array_free(&expected.rgb);
    return same;
}

bool screenshot_expect(script *sc, words given, problem *why) {
    tolerance allowed = {0};
    bitmap actual = {0};
    if (!read_tolerance(words_after(given, 1), &allowed, why) ||
        !tool_camera_screenshot(sc->camera, sc->session, &actual, why))
        return false;
    const char *path = given.at[0];
    char *beside = path_of_actual(path);
    bool same = hold_to(path, &actual, allowed, why);
    if (!same && sc->updates && !session_fault(sc->session)) {
        same = bitmap_write(&actual, path, why);
        sc->updated += same;
    } else if (!same && bitmap_write(&actual, beside, &(problem){0})) {
        fail(why, "%s (see %s)", why->text, beside);
    }
    if (same) remove(beside);
    free(beside);
    array_free(&actual.rgb);
    return same;
}
