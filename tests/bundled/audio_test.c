// The bundled service gr.audio, heard through SDL's driver that writes the mix to a file.
#include "kit.h"

enum { RATE = 44100, LOUD = 16000, TENTH = RATE / 10 };

typedef struct session {
    const char *game;
    child *live;
    size_t heard; ///< bytes of the mix
} session;

// One level, which shows every change of volume as it is. At RATE it lasts a tenth of a second.
static void write_level(const char *game, const char *name, int16_t level, uint32_t rate) {
    struct {
        char riff[4];
        uint32_t size;
        char format[8];
        uint32_t format_size;
        uint16_t kind, channels;
        uint32_t rate, byte_rate;
        uint16_t block, bits;
        char data[4];
        uint32_t data_size;
        int16_t samples[TENTH];
    } wav = {{'R', 'I', 'F', 'F'},
             sizeof wav - 8,
             {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '},
             16,
             1,
             1,
             rate,
             2 * rate,
             2,
             16,
             {'d', 'a', 't', 'a'},
             2 * TENTH,
             {0}};
    for (int i = 0; i < TENTH; i++) wav.samples[i] = level;
    file_write_bytes(game, name, &wav, sizeof wav);
}

static session listen_to(const char *update) {
    session s = {.game = kit_game(.top = "#include <stdio.h>", .update = update)};
    write_level(s.game, "assets/a.wav", LOUD, RATE);
    write_level(s.game, "assets/b.wav", -LOUD, RATE);
    for (const char *const *name = WORDS("assets/tone.ogg", "assets/tone.mp3"); *name; name++)
        file_copy(format(SOURCE_DIR "/tests/%s", *name), s.game, *name);
    s.live = child_start((launch){.argv = WORDS((GRAFT), "run", s.game, "--headless", "--script",
                                                "-", "--data", folder_new(), "--hang-limit", "0"),
                                  .env = WORDS("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIODELAY=1"),
                                  .folder = s.game});
    return s;
}

typedef struct sound {
    int loud; ///< samples that are not silent
    int peak;
    int left, right; ///< the last
} sound;

/// Waits for half a second more of the mix, and gives all of it that has not been given yet.
static sound await_mix(session *s) {
    const char *path = path_in(s->game, "sdlaudio.raw");
    size_t from, size;
    file_read(path, &from);
    const int16_t *mix;
    do {
        cr_assert(child_poll(s->live, 0.02));
        mix = (const void *)file_read(path, &size);
    } while (size < from + 2 * (size_t)RATE);
    sound found = {0};
    for (; s->heard + 4 <= size; s->heard += 4) {
        found.left = mix[s->heard / 2];
        found.right = mix[s->heard / 2 + 1];
        found.loud += found.left || found.right;
        found.peak = MAX(found.peak, ABS(found.left));
    }
    return found;
}

/// Sends lines, and once they have run, as await_mix.
static sound after(session *s, const char *lines) {
    live_send(s->live, "%s", lines);
    live_dump(s->live);
    return await_mix(s);
}

#define assert_level(level, share) \
    cr_assert(ABS((level) - (int)(LOUD * (share))) < 200, "%s is %d", #level, level)

Test(audio, a_sound_plays_once_at_its_volume_and_not_again_when_time_repeats) {
    session s = listen_to(CODE({
        if (gr_frame() == 1) gr_play_sound((gr_sound){"a.wav", .volume = 0.5f});
        if (gr_frame() == 2 && gr_repeating()) {
            fputs("at the gate\n", stderr), fflush(stderr);
            while (remove("gate") != 0) continue;
        }
        if (gr_frame() == 4) gr_play_sound((gr_sound){"b.wav", .pan = 1});
    }));
    sound first = after(&s, "step 3");
    cr_assert(first.loud == TENTH, "%d samples", first.loud);
    assert_level(first.peak, 0.5);

    // The end of `forward` cuts every sound off, so it is held until a repeat would have been
    // mixed.
    live_send(s.live, "rewind 3\nforward 3");
    child_await_log(s.live, "at the gate", 1);
    cr_assert(await_mix(&s).loud == 0);
    file_write(s.game, "gate", "");
    // A repeat that came late would still start before this sound, which is on the right alone.
    sound later = after(&s, "step");
    cr_assert(later.loud == TENTH && later.peak == 0, "%d samples, and %d on the left", later.loud,
              later.peak);
    assert_status(child_wait(s.live), 0);
}

Test(audio, loops_and_sounds_that_are_fading_in_follow_the_volume) {
    session s = listen_to(CODE({
        if (gr_frame() == 1) gr_set_volume(GR_BUS_SOUNDS, 0.5f);
        if (gr_frame() == 1) gr_play_loop((gr_sound){"a.wav", .volume = 0.5f});
        if (gr_frame() == 2) gr_play_sound((gr_sound){"long.wav", .fade = 0.01f});
        if (gr_frame() == 2) gr_set_volume(GR_BUS_SOUNDS, 0);
    }));
    write_level(s.game, "assets/long.wav", LOUD, RATE / 100);
    int level = after(&s, "step").left;
    assert_level(level, 0.25);
    level = after(&s, "step").left;
    assert_level(level, 0);
}

Test(audio, ogg_and_mp3_play_as_sounds_and_as_music) {
    session s = listen_to(CODE({
        const char *file = gr_frame() % 2 ? "tone.ogg" : "tone.mp3";
        (gr_frame() <= 2 ? gr_play_sound : gr_play_music)((gr_sound){file, .once = true});
    }));
    for (int i = 0; i < 4; i++) {
        sound heard = after(&s, "step");
        // The driver mixes much faster than real time, so a busy machine's decoder may start late.
        for (int waits = 0; waits < 20 && (heard.loud <= 2 * TENTH || heard.left); waits++) {
            const sound more = await_mix(&s);
            heard =
                (sound){heard.loud + more.loud, MAX(heard.peak, more.peak), more.left, more.right};
        }
        cr_assert(heard.peak > 0.8 * LOUD && heard.loud > 2 * TENTH && heard.left == 0,
                  "%d: peak %d", i, heard.peak);
    }
    assert_status(child_wait(s.live), 0);
    assert_not_logged(s.live, "assets");
}

Test(audio, a_loop_pans_fades_follows_a_rewind_and_ends_with_its_scene) {
    session s = listen_to(CODE({
        if (gr_frame() == 1) SAME(gr_play_loop((gr_sound){"a.wav", .pan = -1}), 1);
        if (gr_frame() == 2) gr_set_loop(1, 0.5f, 0.5f);
        if (gr_frame() == 3) gr_stop_loop(1, 1);
    }));
    sound heard = after(&s, "step");
    assert_level(heard.left, 1);
    assert_level(heard.right, 0);
    heard = after(&s, "step");
    assert_level(heard.left, 0.25);
    assert_level(heard.right, 0.5);
    heard = after(&s, "step 30");
    assert_level(heard.right, 0.25);
    cr_assert(after(&s, "step 31").right == 0);
    heard = after(&s, "rewind 61");
    assert_level(heard.right, 0.5);
    cr_assert(after(&s, "rewind 1\nscene Canvas\nstep 2").right == 0);
}

Test(audio, music_fades_over_and_follows_the_volumes_a_load_and_its_file) {
    session s = listen_to(CODE({
        if (gr_frame() == 1) gr_play_music((gr_sound){"a.wav"});
        if (gr_frame() == 2) gr_play_music((gr_sound){"b.wav", .fade = 1});
        if (gr_key(GR_KEY_V) == GR_TAP)
            gr_set_volume(GR_BUS_MASTER, 0.5f), gr_set_volume(GR_BUS_MUSIC, 0.5f);
        if (gr_key(GR_KEY_V) == GR_TAP) gr_set_volume(GR_BUS_SOUNDS, 0);
    }));
    const struct {
        const char *lines;
        double share;
    } steps[] = {{"step\nsave a.save", 1},
                 {"step 30", 0.5},
                 {"step 60", -0.5},
                 {"step 60\npress V\nstep", -0.25},
                 {"load a.save", 0.25}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        int level = after(&s, steps[i].lines).left;
        cr_assert(ABS(level - LOUD * steps[i].share) < 400, "after %s: %d", steps[i].lines, level);
    }
    write_level(s.game, "assets/a.wav", LOUD / 2, RATE);
    int level = after(&s, "reload").left;
    assert_level(level, 0.125);
}

Test(audio, without_a_device_it_says_so_once_and_a_bad_file_is_named) {
    const char *game = kit_game(
            .update =
                "gr_play_sound((gr_sound){\"none.wav\"}); gr_play_music((gr_sound){\"junk.ogg\"});");
    file_write(game, "assets/junk.ogg", "This is no sound at all.");
    child *run =
        ended_well(run_program(.argv = WORDS((GRAFT), "run", game, "--headless", "--frames", "5"),
                               .env = WORDS("SDL_AUDIODRIVER=absent")));
    assert_logged_once(run, "silent");
    assert_logged_once(run, "assets/none.wav", "No such file");
    assert_logged_once(run, "assets/junk.ogg", "damaged");
}

Test(audio, music_that_has_played_once_can_be_asked_for_as_a_loop) {
    const char *game =
        kit_game(.update = CODE({
                     if (gr_frame() % 30 == 1)
                         gr_play_music((gr_sound){.file = "a.wav", .once = gr_frame() == 1});
                 }));
    write_level(game, "assets/a.wav", LOUD, RATE);
    play_quietly(game, "step 20\nexpect system:gr.audio music.once == true\n"
                       "step 20\nexpect system:gr.audio music.once == false\n");
}
