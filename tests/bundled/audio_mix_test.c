// What gr.audio makes of the samples: pitch, fades, and many at once.
#include "audio_kit.h"

static pair tone_at(double seconds) {
    return (pair){wave_at(seconds, 500, 0.25), wave_at(seconds, 3000, 0)};
}

static pair whistle_at(double seconds) { return (pair){wave_at(seconds, 15000, 0.25), 0}; }

static pair silence_at(double seconds) { return (void)seconds, (pair){0, 0}; }

// left.wav and right.wav hold one level on that side.
static const char *game_of_tones(void) {
    const char *game = game_with("jukebox");
    put(game, "tone.wav", wav_of(stereo_format(RATE), wav_data(tone_at, RATE, TENTH)));
    put_level(game, "left.wav", LOUD, 0, TENTH);
    put_level(game, "right.wav", 0, LOUD, TENTH);
    return game;
}

static int steepest(const pair *heard, size_t count) {
    int step = 0;
    for (size_t i = 1; i < count; i++) step = MAX(step, ABS(heard[i].left - heard[i - 1].left));
    return step;
}

// The first samples are left out: the filter rings after the tone's sudden start.
Test(audio_mix, any_rate_and_pitch_give_the_tone_to_within_a_step) {
    const char *game = game_of_tones();
    const int rates[] = {8000, 22050, RATE, 48000, 96000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++)
        put(game, format("%d.wav", rates[i]),
            wav_of(stereo_format(rates[i]), wav_data(tone_at, rates[i], rates[i] / 10)));
    ear e = ear_on(game);
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        for (const char *const *pitch = WORDS("0.5", "1", "1.25", "4"); *pitch; pitch++) {
            const double speed = strtod(*pitch, NULL);
            const pair *heard =
                hear(&e, format("%s %d.wav pitch %s", i % 2 ? "loop" : "music", rates[i], *pitch),
                     RATE / 4);
            double off = distance(heard + 441, 2 * TENTH, tone_at, 0.01 * speed, speed);
            cr_assert(off < 1.5, "%d Hz at pitch %s is off by %g", rates[i], *pitch, off);
        }
    }
    assert_ends_quietly(&e);
}

Test(audio_mix, a_sounds_length_follows_its_pitch_and_what_goes_too_high_does_not_alias) {
    const char *game = game_of_tones();
    put(game, "whistle.wav", wav_of(stereo_format(RATE), wav_data(whistle_at, RATE, TENTH)));
    ear e = ear_on(game);
    cr_assert(length_of(hear(&e, "sound left.wav pitch 2", TENTH), TENTH) == TENTH / 2);
    cr_assert(length_of(hear(&e, "sound left.wav pitch 0.5", RATE / 4), RATE / 4) == 2 * TENTH);
    cr_assert(length_of(hear(&e, "sound left.wav pitch 1000", TENTH), TENTH) == TENTH / 8 + 1);
    double rest =
        distance(hear(&e, "loop whistle.wav pitch 2", TENTH) + 441, 2000, silence_at, 0, 1);
    cr_assert(rest < 2, "%g is left of 30 kHz", rest);
    assert_ends_quietly(&e);
}

static int hertz_of(ear *e) {
    const pair *heard = take(e, TENTH + 1);
    int rises = 0;
    for (int i = 0; i < TENTH; i++) rises += heard[i].left < 0 && heard[i + 1].left >= 0;
    return rises * 10;
}

Test(audio_mix, pitch_changes_in_play_without_a_click_and_follows_a_rewind) {
    ear e = ear_on(game_of_tones());
    for (int is_loop = 1; is_loop >= 0; is_loop--) {
        tell(&e, is_loop ? "loop tone.wav\nstep" : "music tone.wav\nstep");
        await_sound(&e);
        const size_t start = e.heard;
        settle(&e, format("pitch %d 2\nstep", is_loop));
        cr_assert(ABS(hertz_of(&e) - 1000) <= 10);
        settle(&e, format("step\npitch %d 0.5\nstep", is_loop));
        cr_assert(ABS(hertz_of(&e) - 250) <= 10);
        settle(&e, "rewind 2");
        cr_assert(ABS(hertz_of(&e) - 1000) <= 10);
        settle(&e, "hush\nstep");
        // 1 kHz moves by 2 sin(pi 1000 / 44100) of its height from one sample to the next.
        const size_t count = e.heard - start;
        e.heard = start;
        int step = steepest(take(&e, count), count);
        cr_assert(step < 1720, "a step of %d", step);
    }
    assert_ends_quietly(&e);
}

Test(audio_mix, a_load_finds_music_where_its_pitch_had_taken_it) {
    const char *game = game_of_tunes();
    ear e = ear_on(game);
    // 0.1 s at half speed and 0.1 s at double speed are 0.25 s of the file.
    settle(&e, "once short.wav pitch 0.5\nstep 7\npitch 0 2\nstep 6\nsave a.save\nhush\nstep");
    int length = length_of(hear(&e, "load a.save", TENTH), TENTH);
    cr_assert(ABS(length - 0.075 * RATE) < 2, "%d samples", length);
    assert_ends_quietly(&e);
}

Test(audio_mix, a_sound_fades_in_sample_by_sample) {
    ear e = ear_on(game_of_tones());
    // Its first sample is 0, and so is not heard.
    const pair *heard = hear(&e, "sound left.wav fade 0.0625 volume 0.5", TENTH);
    for (int i = 1; i < TENTH; i++)
        cr_assert(fabs(heard[i - 1].left - LOUD / 2.0 * MIN(i / 2756.25, 1)) < 0.51, "%d", i);
    assert_ends_quietly(&e);
}

// What is loaded late is waited for.
static void assert_comes_to(ear *e, const char *lines, int left, int right) {
    settle(e, lines);
    pair now = {0};
    for (int tries = 0; tries < 500; tries++) {
        now = take(e, TENTH)[0];
        if (ABS(now.left - left) <= 1 && ABS(now.right - right) <= 1) return;
    }
    cr_assert_fail("after %s: %d, %d", lines, now.left, now.right);
}

// The levels are the cosine and the sine of the part of 90 degrees that has passed.
Test(audio_mix, a_crossfade_plays_both_at_a_level_power_and_is_state) {
    ear e = ear_on(game_of_tones());
    assert_comes_to(&e, "music left.wav\nstep", LOUD, 0);
    const size_t start = e.heard;
    assert_comes_to(&e, "music right.wav crossfade 1\nstep 20\nsave a.save", 10392, 6000);
    assert_comes_to(&e, "step 10", 8485, 8485);
    assert_comes_to(&e, "step 31\nexpect system:gr.audio loops.count == 0", 0, LOUD);
    assert_comes_to(&e, "load a.save", 10392, 6000);
    assert_comes_to(&e, "step 20", 6000, 10392);
    assert_comes_to(&e, "music left.wav crossfade 1\nstep 10", 8485, 8485);
    assert_comes_to(&e, "rewind 20", 8485, 8485);
    assert_comes_to(&e, "hush\nstep", 0, 0);
    const size_t count = e.heard - start;
    e.heard = start;
    int step = steepest(take(&e, count), count);
    cr_assert(step <= LOUD / 200, "a step of %d", step);
    assert_ends_quietly(&e);
}

Test(audio_mix, crossfades_in_a_row_keep_three_pieces_and_a_pitch_goes_with_its_voice) {
    const char *game = game_of_tones(), *script = "";
    for (int i = 0; i < 6; i++)
        script = format("%sonce tone.wav crossfade 1e%d\nstep 5\n", script, i);
    child *run =
        play_well(game, format("%sdump\nloop tone.wav pitch 2\nmusic left.wav pitch 3\nstep\n"
                               "hush\nstep\ndump\npitch 0 -1\nloop tone.wav pitch nan\n",
                               script));
    const size_t counts[] = {3, 0};
    for (int i = 0; i < 2; i++) {
        json_t *audio = json_object_get(json_object_get(dump_at(run, i), "systems"), "gr.audio");
        json_t *loops = json_object_get(audio, "loops");
        cr_assert(json_is_array(loops) && json_array_size(loops) == counts[i], "dump %d", i);
    }
    assert_logged_once(run, "gr_set_music_pitch", "negative");
    assert_logged_once(run, "NaN");
}

// Sound number n has the level n, so their sum tells which are playing.
Test(audio_mix, in_a_burst_the_oldest_sounds_go) {
    const char *game = game_with("jukebox"), *burst = "";
    for (int n = 1; n <= 300; n++)
        burst = format("%ssound one.wav pitch 0.01 volume %g\n", burst, n / 1000.0);
    put_level(game, "one.wav", 1000, 0, 2 * RATE);
    ear e = ear_on(game);
    assert_comes_to(&e, burst, (269 + 300) * 32 / 2, 0);
    assert_comes_to(&e, "sound one.wav pitch 0.01 volume 0.1", (270 + 300) * 31 / 2 + 100, 0);
    assert_ends_quietly(&e);
}

Test(audio_mix, loops_and_music_of_one_frame_start_on_one_sample_and_a_loud_sum_is_clipped) {
    const char *game = game_of_tones();
    put_level(game, "long.wav", LOUD, -LOUD, 60 * RATE);
    ear e = ear_on(game);
    hear(&e, "loop left.wav", 1);
    const pair *heard = hear(&e, "loop left.wav\nloop long.wav\nmusic long.wav", 1);
    cr_assert(heard->left == INT16_MAX && heard->right == -2 * LOUD);
    assert_ends_quietly(&e);
}
