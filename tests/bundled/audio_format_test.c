// What gr.audio makes of each format, and of its loop points.
#include "audio_kit.h"

// The tune, one sample early or late, is over 900 from itself.
static double tolerance_of(const char *name) {
    return strstr(name, ".wav") || strstr(name, ".flac") || strstr(name, ".oga") ? 0.1 : 400;
}

static void assert_begins(ear *e, const char *name, const int16_t levels[static 3]) {
    for (const char *const *how = WORDS("sound", "once"); *how; how++) {
        const pair *heard = hear(e, format("%s %s", *how, name), 3);
        for (int i = 0; i < 3; i++)
            cr_assert(heard[i].left == levels[i] && heard[i].right == levels[i],
                      "%s %s: sample %d is %d, %d", *how, name, i, heard[i].left, heard[i].right);
    }
}

static bytes plain_wav(int tag, int bits, bytes data) {
    return wav_of(wav_format(tag, 1, RATE, bits / 8, bits, BYTES("")), chunk("data", data));
}

static bytes extensible_wav(int tag, int channels, int speakers, int bits, bytes data) {
    bytes more = joined(NUMBERS(uint16_t, 22, bits), NUMBERS(uint32_t, speakers, tag),
                        BYTES("\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71"));
    return wav_of(wav_format(0xfffe, channels, RATE, channels * bits / 8, bits, more),
                  chunk("data", data));
}

Test(audio_format, every_encoding_gives_its_levels_as_a_sound_and_as_music) {
    const bytes s24 = BYTES("\0\0\x40\0\0\xc0\0\1\0"), f32 = NUMBERS(float, 0.5f, -2, NAN);
    const bytes predictors = NUMBERS(int16_t, 32, 500, 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0,
                                     460, -208, 392, -232);
    const struct {
        const char *name;
        bytes file;
        int16_t levels[3];
    } files[] = {
        {"u8.wav", plain_wav(1, 8, BYTES("\xc0\x00\x81")), {16384, -32768, 256}},
        {"s16.wav", plain_wav(1, 16, NUMBERS(int16_t, 32767, -32768, 1)), {32767, -32768, 1}},
        {"s24.wav", plain_wav(1, 24, s24), {16384, -16384, 1}},
        {"s32.wav", plain_wav(1, 32, NUMBERS(int32_t, 1 << 30, -65536, 0)), {16384, -1, 0}},
        {"f32.wav", plain_wav(3, 32, f32), {16384, -32768, 0}},
        {"f64.wav", plain_wav(3, 64, NUMBERS(double, 0.25, 1, -0.5)), {8192, 32767, -16384}},
        {"alaw.wav", plain_wav(6, 8, BYTES("\xaa\x2a\xd5")), {32256, -32256, 8}},
        {"mulaw.wav", plain_wav(7, 8, BYTES("\x80\x00\xfe")), {32124, -32124, 8}},
        {"x24.wav", extensible_wav(1, 1, 4, 24, s24), {16384, -16384, 1}},
        {"xf32.wav", extensible_wav(3, 1, 4, 32, f32), {16384, -32768, 0}},
        // The front, the centre and the back have 1, 0.707 and 0.707 of 2.414.
        {"5.1.wav",
         extensible_wav(1, 6, 0x3f, 16,
                        NUMBERS(int16_t, 1000, 1000, 0, 9999, 0, 0, 0, 0, 1000, 0, 0, 0, 0, 0, 0, 0,
                                2000, 2000)),
         {414, 293, 586}},
        {"ima.wav", ima_wav(BYTES("")), {1000, 1011, 1041}},
        // Its head has the second sample before the first, and a step of 16.
        {"ms.wav",
         wav_of(wav_format(2, 1, RATE, 256, 4, predictors),
                chunk("data",
                      joined(zeros(1), NUMBERS(int16_t, 16, 200, 100), BYTES("\x10"), zeros(248)))),
         {100, 200, 216}},
        {"s16.aiff",
         BYTES("FORM\0\0\0\x34"
               "AIFFCOMM\0\0\0\x12\0\1\0\0\0\3\0\x10\x40\x0e\xac\x44\0\0\0\0\0\0"
               "SSND\0\0\0\x0e\0\0\0\0\0\0\0\0\1\0\xff\xff\0\5"),
         {256, -1, 5}}};
    const char *game = game_with("jukebox");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) put(game, files[i].name, files[i].file);
    put(game, "padded.wav", ima_wav(chunk("fact", NUMBERS(uint32_t, 300))));
    ear e = ear_on(game);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_begins(&e, files[i].name, files[i].levels);
    const pair *heard = hear(&e, "loop padded.wav", 302);
    cr_assert(heard[300].left == 1000 && heard[301].left == 1011, "the padding is played");
    assert_ends_quietly(&e);
}

Test(audio_format, no_chunk_beside_the_samples_harms_a_wav) {
    const bytes mono = wav_format(1, 1, RATE, 2, 16, BYTES("")), levels = NUMBERS(int16_t, 1, 2, 3);
    const bytes data = chunk("data", levels), odd = BYTES("abc");
    const bytes files[] = {
        wav_of(chunk("JUNK", BYTES("")), chunk("PEAK", odd), mono, data),
        wav_of(mono, chunk("bext", zeros(603)), chunk("fact", BYTES("")), chunk("smpl", odd), data),
        wav_of(mono, chunk("acid", odd), chunk("\0\0\0\0", BYTES("")), chunk("LIST", BYTES("")),
               data),
        wav_of(mono, BYTES("note\3\0\0\0abc"), data),
        wav_of(data, mono),
        joined(wav_of(mono, data), BYTES("TAG"), zeros(125)),
        joined(BYTES("ID3\3\0\0\0\0\0\2\0\0"), wav_of(mono, data)),
        joined(BYTES("RIFF\xff\xff\xff\xffWAVE"), mono, BYTES("data\xff\xff\xff\xff"), levels),
        joined(BYTES("RIFF\0\0\0\0WAVE"), mono, BYTES("data\0\0\0\0"), levels)};
    const char *game = game_with("jukebox");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) put(game, format("소리%zu.WAV", i), files[i]);
    ear e = ear_on(game);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_begins(&e, format("소리%zu.WAV", i), (const int16_t[]){1, 2, 3});
    assert_ends_quietly(&e);
}

Test(audio_format, loop_points_hold_in_every_format_and_once_plays_past_them) {
    ear e = ear_on(game_of_tunes());
    for (const char *const *name = TUNES; *name; name++) {
        for (const char *const *how = WORDS("music", "loop", "once"); *how; how++) {
            const pair *heard = hear(&e, format("%s %s", *how, *name), 8 * (size_t)TENTH);
            double off = distance(heard, 8 * TENTH, **how == 'o' ? tune_at : looped_tune_at, 0, 1);
            cr_assert(off < tolerance_of(*name), "%s %s is off by %g", *how, *name, off);
        }
    }
    assert_ends_quietly(&e);
}

// A load eases the sound in for a frame, so that is passed over. 1.05 s of play, as 0.25 s, is
// 0.15 s into the loop, and has the tune at its peak.
Test(audio_format, a_load_goes_on_inside_the_loop_and_what_played_once_ends_when_it_did) {
    enum { EASED = 882 };
    const char *game = game_of_tunes();
    ear e = ear_on(game);
    for (const char *const *name = TUNES; *name; name++) {
        settle(&e, format("music %s\nstep 64\nsave music.save\nonce %s\nstep 10\nsave once.save\n"
                          "step 400\nsave over.save\nloop %s\nstep\nsave loop.save\nhush\nstep",
                          *name, *name, *name));
        const struct {
            const char *save;
            pair (*at)(double seconds);
            double from;
        } loads[] = {{"music", looped_tune_at, 0.25},
                     {"once", tune_at, 0.15},
                     {"loop", looped_tune_at, 0.1}};
        for (size_t i = 0; i < G_N_ELEMENTS(loads); i++) {
            const pair *heard = hear(&e, format("load %s.save", loads[i].save), 4 * (size_t)TENTH);
            double off = distance(heard + EASED, 3 * TENTH, loads[i].at, loads[i].from + 0.02, 1);
            cr_assert(off < tolerance_of(*name), "%s of %s is off by %g", loads[i].save, *name,
                      off);
        }
        tell(&e, "load over.save");
        e.heard = mixed(&e);
        cr_assert(length_of(take(&e, TENTH), TENTH) == 0, "%s", *name);
    }
    assert_ends_quietly(&e);
}

Test(audio_format, music_that_has_ended_plays_its_rest_after_a_rewind) {
    ear e = ear_on(game_of_tunes());
    tell(&e, "once short.wav\nstep");
    await_sound(&e);
    cr_assert(length_of(take(&e, 5 * (size_t)TENTH), 5 * TENTH) == 4 * TENTH);
    tell(&e, "step 60\nrewind 48");
    await_sound(&e);
    cr_assert(length_of(take(&e, 5 * (size_t)TENTH), 5 * TENTH) == 2 * TENTH);
    assert_ends_quietly(&e);
}

static pair repeated_tune_at(double seconds) { return tune_at(fmod(seconds + 1e-12, 0.4)); }

// With one frame TXXX for each pair of words.
static bytes tagged(const char *const *tags) {
    bytes frames = BYTES("");
    for (; *tags; tags += 2) {
        bytes text = joined(zeros(1), (bytes){tags[0], strlen(tags[0]) + 1},
                            (bytes){tags[1], strlen(tags[1])});
        frames = joined(frames, BYTES("TXXX\0\0\0"), NUMBERS(uint8_t, text.size, 0, 0), text);
    }
    bytes plain;
    plain.at = file_read(SOURCE_DIR "/tests/assets/sounds/plain.mp3", &plain.size);
    return joined(BYTES("ID3\3\0\0\0\0\0"), NUMBERS(uint8_t, frames.size), frames, plain);
}

Test(audio_format, an_mp3_repeats_without_a_gap_and_takes_its_tags_however_they_are_spelt) {
    const char *game = game_of_tunes();
    put(game, "0.mp3", tagged(WORDS("loop-end", "13230", "Loop_Start", " 4410\r\n")));
    put(game, "1.mp3", tagged(WORDS("LOOPSTART", "0:00.100", "LOOPEND", "00:00:00.3")));
    put(game, "2.mp3", tagged(WORDS("LOOPSTART", "0.1", "LOOPLENGTH", "8820", "LOOPS", "many")));
    ear e = ear_on(game);
    double off = distance(hear(&e, "music plain.mp3", RATE), RATE, repeated_tune_at, 0, 1);
    cr_assert(off < tolerance_of(".mp3"), "off by %g", off);
    for (int i = 0; i < 3; i++) {
        off = distance(hear(&e, format("music %d.mp3", i), RATE), RATE, looped_tune_at, 0, 1);
        cr_assert(off < tolerance_of(".mp3"), "%d is off by %g", i, off);
    }
    assert_ends_quietly(&e);
}

Test(audio_format, a_trackers_module_plays_its_note_once_or_for_good) {
    const char *game = game_with("jukebox");
    put(game, "a.mod", module());
    ear e = ear_on(game);
    int length = length_of(hear(&e, "once a.mod", RATE / 2), RATE / 2);
    cr_assert(ABS(length - 0.24 * RATE) < 200, "%d samples", length);
    const pair *heard = hear(&e, "music a.mod", RATE);
    int peak = 0, rises = 0;
    for (int i = 0; i < RATE; i++) peak = MAX(peak, heard[i].left);
    for (int i = 1; i < RATE; i++)
        rises += heard[i - 1].left < peak / 2 && heard[i].left >= peak / 2;
    cr_assert(ABS(rises - 259) < 6, "%d Hz", rises);
    assert_ends_quietly(&e);
}

Test(audio_format, a_bad_file_is_named_with_its_cause_however_short_the_run) {
    const bytes data = wav_data(tune_at, RATE, 100);
    const struct {
        bytes file;
        const char *cause;
    } files[] = {{BYTES("MThd\0\0\0\6"), "MIDI"},
                 {BYTES("OggS"), "damaged"},
                 {BYTES("fLaC"), "damaged"},
                 {BYTES("ID3\3\0\0\x7f\x7f\x7f\x7f"), "damaged"},
                 {BYTES(""), "empty"},
                 {zeros(2 << 20), "damaged"},
                 {wav_of(stereo_format(RATE)), "'data'"},
                 {wav_of(stereo_format(RATE), chunk("data", BYTES(""))), "no samples"},
                 {wav_of(stereo_format(1000000), data), "1000000 Hz"},
                 {wav_of(wav_format(1, 9, RATE, 18, 16, BYTES("")), data), "over 8 channels"},
                 {wav_of(stereo_format(RATE), data, wav_loop(200, 300)), "whole file repeats"},
                 {tagged(WORDS("LOOPSTART", "4,410")), "LOOPSTART is \"4,410\""}};
    const char *game = game_with("jukebox"), *script = "";
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        put(game, format("%zu.wav", i), files[i].file);
        script = format("%ssound %zu.wav\nsound %zu.wav\n", script, i, i);
    }
    ear e = ear_on(game);
    live_send(e.live, "%s", script);
    const child *const runs[] = {ended_well(child_wait(e.live)), play_well(game, script)};
    for (size_t run = 0; run < G_N_ELEMENTS(runs); run++)
        for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
            assert_logged_once(runs[run], format("assets/%zu.wav", i), files[i].cause);
}

#if UNDER_WINE
Test(audio_format, windows_gives_the_samples_of_linux_for_each_format_loop_pitch_and_fade) {
    enum { COUNT = 6 * TENTH };
    const char *game = game_of_tunes(), *twin = game_of_tunes();
    remove(path_in(twin, "plugins/jukebox.dll"));
    file_copy(NATIVE_DIR "/tests/plugins/jukebox.so", twin, "plugins/jukebox.so");
    put(game, "a.mod", module());
    put(twin, "a.mod", module());
    ear ears[] = {ear_on(game), ear_on_engine(NATIVE_DIR "/bin/graft", twin)};
    for (const char *const *name = words_join(TUNES, WORDS("plain.mp3", "a.mod")); *name; name++) {
        for (const char *const *line = WORDS(format("music %s", *name),
                                             format("loop %s pitch 1.3 volume 0.7 pan 0.2", *name),
                                             format("sound %s fade 0.3 pitch 0.9", *name));
             *line; line++) {
            const pair *here = hear(&ears[0], *line, COUNT), *there = hear(&ears[1], *line, COUNT);
            cr_assert(memcmp(here, there, COUNT * sizeof *here) == 0, "%s", *line);
            for (int i = 0; i < 2; i++) settle(&ears[i], "rewind 1\nforward 1"); // It cuts sounds.
        }
    }
}
#endif
