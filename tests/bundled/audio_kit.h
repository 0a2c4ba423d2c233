// Writing files of sound, and hearing tests/plugins/jukebox.c play them, sample for sample, through
// SDL's driver that writes the mix to a file.
#ifndef TESTS_BUNDLED_AUDIO_KIT_H
#define TESTS_BUNDLED_AUDIO_KIT_H

#include "support/support.h"
#include "support/travel.h"

#include <glib/gstdio.h>

enum { RATE = 44100, TENTH = RATE / 10, LOUD = 12000 };

typedef struct pair {
    int16_t left, right;
} pair;

typedef struct bytes {
    const char *at;
    size_t size;
} bytes;

#define BYTES(literal) ((bytes){literal, sizeof(literal) - 1})
#define NUMBERS(type, ...) \
    ((bytes){(const char *)(const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__})})

#define joined(...) \
    joined_all((const bytes[]){__VA_ARGS__}, sizeof((const bytes[]){__VA_ARGS__}) / sizeof(bytes))
static inline bytes joined_all(const bytes *parts, size_t count) {
    GString *all = g_string_new("");
    for (size_t i = 0; i < count; i++) g_string_append_len(all, parts[i].at, (gssize)parts[i].size);
    size_t size = all->len;
    return (bytes){keep(g_string_free(all, false)), size};
}

static inline bytes zeros(size_t size) { return (bytes){keep(calloc(size + 1, 1)), size}; }

static inline bytes chunk(const char *name, bytes contents) {
    return joined((bytes){name, 4}, NUMBERS(uint32_t, contents.size), contents,
                  zeros(contents.size % 2));
}

#define wav_of(...) chunk("RIFF", joined(BYTES("WAVE"), __VA_ARGS__))

static inline bytes wav_format(int tag, int channels, int rate, int block, int bits, bytes more) {
    return chunk("fmt ",
                 joined(NUMBERS(uint16_t, tag, channels), NUMBERS(uint32_t, rate, rate * block),
                        NUMBERS(uint16_t, block, bits), more));
}

static inline bytes stereo_format(int rate) { return wav_format(1, 2, rate, 4, 16, BYTES("")); }

/// A chunk with `count` samples of a function of the time in seconds.
static inline bytes wav_data(pair (*at)(double seconds), int rate, int count) {
    pair *all = keep(calloc((size_t)count, sizeof *all));
    for (int i = 0; i < count; i++) all[i] = at((double)i / rate);
    return chunk("data", (bytes){(const char *)all, (size_t)count * sizeof *all});
}

static inline bytes wav_loop(int start, int end) {
    return chunk("smpl",
                 NUMBERS(uint32_t, 0, 0, 22675, 60, 0, 0, 0, 1, 0, 0, 0, start, end - 1, 0, 0));
}

static inline int16_t wave_at(double seconds, double hertz, double phase) {
    return (int16_t)lround(LOUD * sin(2 * G_PI * (hertz * seconds + phase)));
}

/// 0.4 s of 500 Hz on the left. The right tells the parts apart: it is silent for 0.1 s, has 1 kHz
/// for 0.2 s, which is the loop, and then the same upside down.
static inline pair tune_at(double seconds) {
    const double nudged = seconds + 1e-9;
    if (nudged >= 0.4) return (pair){0, 0};
    return (pair){wave_at(seconds, 500, 0.25),
                  (int16_t)(nudged < 0.1 ? 0 : wave_at(seconds, 1000, nudged < 0.3 ? 0 : 0.5))};
}

static inline pair looped_tune_at(double seconds) {
    return tune_at(seconds < 0.1 ? seconds : 0.1 + fmod(seconds - 0.1 + 1e-12, 0.2));
}

/// It starts at 1000 with a step of 7, so its first two codes of 7 add 11 and 30. It stays level.
static inline bytes ima_wav(bytes fact) {
    return wav_of(wav_format(0x11, 1, RATE, 256, 4, NUMBERS(uint16_t, 2, 505)), fact,
                  chunk("data", joined(NUMBERS(int16_t, 1000, 0), BYTES("\x77"), zeros(251))));
}

/// One pattern of two rows, 0.24 s, with one note of a square wave of 32 samples at 8287 a second.
static inline bytes module(void) {
    return joined(zeros(42), BYTES("\0\x10\0\x40\0\0\0\x10"), zeros(900), BYTES("\1\x7f"),
                  zeros(128), BYTES("M.K.\x01\xac\x10\0"), zeros(12), BYTES("\0\0\x0d\0"),
                  zeros(1004), BYTES("@@@@@@@@@@@@@@@@"), zeros(16));
}

static inline void put(const char *game, const char *name, bytes file) {
    file_write_bytes(game, format("assets/%s", name), file.at, file.size);
}

/// One level on each side, which shows every change of volume as it is.
static inline void put_level(const char *game, const char *name, int left, int right, int count) {
    pair *all = keep(calloc((size_t)count, sizeof *all));
    for (int i = 0; i < count; i++) all[i] = (pair){(int16_t)left, (int16_t)right};
    put(game, name,
        wav_of(stereo_format(RATE),
               chunk("data", (bytes){(char *)all, (size_t)count * sizeof *all})));
}

/// The tune in every format, with its loop points.
#define TUNES                                                                                     \
    WORDS("short.wav", "long.wav", "short.ogg", "long.ogg", "long.mp3", "long.flac", "short.oga", \
          "long.opus")

/// A jukebox that has TUNES, and plain.mp3 without loop points.
static inline const char *game_of_tunes(void) {
    const char *game = game_with("jukebox"), *from = SOURCE_DIR "/tests/assets/sounds";
    for (const char *const *name = folder_list(from); *name; name++)
        file_copy(path_in(from, *name), game, format("assets/%s", *name));
    const bytes loop = wav_loop(TENTH, 3 * TENTH);
    put(game, "short.wav", wav_of(stereo_format(RATE), wav_data(tune_at, RATE, 4 * TENTH), loop));
    put(game, "long.wav", wav_of(stereo_format(RATE), loop, wav_data(tune_at, RATE, 65 * TENTH)));
    return game;
}

typedef struct ear {
    child *live;
    const char *path;
    size_t heard; ///< samples of the mix that are behind
} ear;

static inline ear ear_on_engine(const char *graft, const char *game) {
    const char *folder = folder_new();
    return (ear){
        child_start((launch){.argv = WORDS(graft, "run", game, "--headless", "--script", "-",
                                           "--data", folder_new(), "--hang-limit", "0"),
                             .env = WORDS("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIODELAY=1"),
                             .folder = folder}),
        path_in(folder, "sdlaudio.raw"), 0};
}

static inline ear ear_on(const char *game) { return ear_on_engine(GRAFT, game); }

static inline size_t mixed(const ear *e) {
    GStatBuf status;
    return g_stat(e->path, &status) == 0 ? (size_t)status.st_size / sizeof(pair) : 0;
}

/// The next samples of the mix.
static inline const pair *take(ear *e, size_t count) {
    for (int waits = 0; mixed(e) < e->heard + count; waits++)
        cr_assert(child_poll(e->live, 0.005) && waits < 20000, "%s", text_tail(e->live->err));
    pair *all = keep(calloc(count, sizeof *all));
    FILE *file = fopen(e->path, "rb");
    cr_assert(file && fseek(file, (long)(e->heard * sizeof *all), SEEK_SET) == 0);
    cr_assert(fread(all, sizeof *all, count, file) == count);
    fclose(file);
    e->heard += count;
    return all;
}

static inline void tell(ear *e, const char *lines) {
    live_send(e->live, "%s", lines);
    live_dump(e->live);
}

/// Passes over the silence that is ahead.
static inline void await_sound(ear *e) {
    for (size_t from = mixed(e);;) {
        const pair *some = take(e, TENTH);
        for (size_t i = 0; i < TENTH; i++) {
            if (!some[i].left && !some[i].right) continue;
            e->heard -= TENTH - i;
            return;
        }
        cr_assert(e->heard < from + 100 * (size_t)RATE, "silence: %s", text_tail(e->live->err));
    }
}

/// Runs lines, and passes over all that is mixed until their ramps are over.
static inline void settle(ear *e, const char *lines) {
    tell(e, lines);
    e->heard = mixed(e);
    take(e, TENTH);
}

/// Runs lines and a frame in silence, and gives the mix from its first sample that is not zero.
/// Then it stops the music and the loops.
static inline const pair *hear(ear *e, const char *lines, size_t count) {
    tell(e, format("%s\nstep", lines));
    await_sound(e);
    const pair *all = take(e, count);
    settle(e, "hush\nstep");
    return all;
}

/// The root of the mean square of the difference from a function of time, which starts at `from`
/// and runs at `speed`.
static inline double distance(const pair *heard, int count, pair (*at)(double seconds), double from,
                              double speed) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        pair right = at(from + speed * i / RATE);
        sum += pow(heard[i].left - right.left, 2) + pow(heard[i].right - right.right, 2);
    }
    return sqrt(sum / count / 2);
}

/// One past the last sample that is not zero.
static inline int length_of(const pair *heard, int count) {
    while (count && !heard[count - 1].left && !heard[count - 1].right) count--;
    return count;
}

static inline void assert_ends_quietly(ear *e) {
    assert_status(child_wait(e->live), 0);
    assert_not_logged(e->live, "audio" SO);
    assert_not_logged(e->live, "jukebox" SO);
}

#endif
