// gr.audio in a browser, heard in the buffers that it hands to the AudioContext's output.
#include "bundled/audio_kit.h"
#include "web/web.h"

// `heard` has the left and right of each sample, by turns.
static const char WIRETAP[] =
    "window.heard = [];"
    "window.AudioContext = class extends AudioContext {"
    "  constructor() {"
    "    super({sampleRate: %d});"
    "    window.context = this;"
    "    this.addEventListener('statechange',"
    "        () => console.log(`sound ${this.state} while ${document.visibilityState}`));"
    "  }"
    "};"
    "const connect = AudioNode.prototype.connect;"
    "AudioNode.prototype.connect = function(to) {"
    "  if (to === context.destination) this.addEventListener('audioprocess', ({outputBuffer}) => {"
    "    const [left, right] = [0, 1].map(side => outputBuffer.getChannelData(side));"
    "    left.forEach((level, i) => heard.push(level * 32768, right[i] * 32768));"
    "  });"
    "  return connect.call(this, to);"
    "}";

/// Adds tests/web/games/radio to a game's assets.
static const char *radio_site(const char *assets_of, const char *programme) {
    const char *game = folder_new();
    assert_status(run_program(.argv = WORDS("cp", "-R", path_in(assets_of, "assets"),
                                            (SOURCE_DIR "/tests/web/games/radio/."), game)),
                  0);
    file_write(game, "assets/programme.txt", programme);
    return site_package(game);
}

static browser *listen_to(const char *site, int rate) {
    chromium_only("playing on a machine with no device for sound");
    browser *b = browser_start();
    page_start(b, site_serve(site), .before = format(WIRETAP, rate));
    page_await_playing(b);
    return b;
}

/// The mix from its first sample that is not zero.
static const pair *listen_for(browser *b, int count) {
    const char *start = "(heard.findIndex(level => level) & ~1)";
    browser_await(b, "%s >= 0 && heard.length >= %s + %d", start, start, 2 * count);
    const char *some = format("new Int16Array(heard.slice(%s, %s + %d))", start, start, 2 * count);
    return (const pair *)(void *)file_read(page_bytes(b, some, "mix.raw"), NULL);
}

static void await_silence(browser *b) {
    browser_await(b, "heard.length > %d && !heard.slice(-%d).some(level => level)", RATE, RATE / 4);
    browser_run(b, "heard.length = 0");
}

static const char *game_with_tune(void) {
    const char *game = game_new();
    put(game, "tune.wav",
        wav_of(stereo_format(RATE), wav_data(tune_at, RATE, 4 * TENTH),
               wav_loop(TENTH, 3 * TENTH)));
    return game;
}

Test(web_sound, the_first_click_starts_the_music_and_not_the_sounds_whose_moment_has_passed) {
    const char *game = game_with_tune();
    put_level(game, "bang.wav", 5000, 5000, 10 * RATE);
    const char *site = radio_site(game, "music tune.wav sound bang.wav");
    cr_assert(!file_exists(path_in(site, "lib/graft/decoders")), "plain WAV needs no decoder");
    browser *b = listen_to(site, RATE);
    page_await_frames(b, 60);
    assert_text(browser_text(b, "context.state"), "suspended");
    cr_assert(browser_number(b, "heard.length") == 0);
    user_click(b, 100, 100);
    double off = distance(listen_for(b, RATE), RATE, looped_tune_at, 0, 1);
    cr_assert(off < 0.1, "off by %g", off);
}

Test(web_sound, the_sound_of_the_first_key_is_heard_at_the_rate_of_the_device) {
    enum { DEVICE_RATE = 48000, EDGE = 100 };
    const char *game = game_with_tune();
    put_level(game, "bang.wav", 5000, -3000, RATE / 2);
    put_level(game, "early.wav", 700, 700, RATE / 2);
    browser *b = listen_to(radio_site(game, "sound early.wav\nsound bang.wav"), DEVICE_RATE);
    page_await_frames(b, 60);
    user_tap(b, "n");
    const pair *heard = listen_for(b, DEVICE_RATE);
    cr_assert(heard[EDGE].left == 5000 && heard[EDGE].right == -3000, "%d", heard[EDGE].left);
    cr_assert(ABS(length_of(heard, DEVICE_RATE) - DEVICE_RATE / 2) < EDGE);
}

static pair clock_at(double seconds) { return (pair){(int16_t)(1 + 120 * seconds), 0}; }

Test(web_sound, music_that_plays_once_starts_where_the_games_time_has_it) {
    enum { SLOW_RATE = 8000, EASED = 1000 };
    const char *game = game_new();
    put(game, "clock.wav",
        wav_of(stereo_format(SLOW_RATE), wav_data(clock_at, SLOW_RATE, 240 * SLOW_RATE)));
    browser *b = listen_to(radio_site(game, "once clock.wav"), RATE);
    page_await_frames(b, 90);
    double before = browser_number(b, "game.frame");
    user_click(b, 100, 100);
    double frame = listen_for(b, 2 * EASED)[EASED].left / 2.0,
           after = browser_number(b, "game.frame");
    cr_assert(frame >= before - 2 && frame <= after + 4, "%g, not %g to %g", frame, before, after);
}

// The libraries of the lossy formats round otherwise here, so they may be a step off.
Test(web_sound, every_decoder_gives_the_samples_of_the_desktop) {
    enum { COUNT = 6 * TENTH };
    const char *game = game_of_tunes(), *programme = "\n";
    put(game, "a.mod", module());
    put(game, "ima.wav", ima_wav(BYTES("")));
    const char *const *names = words_join(TUNES, WORDS("plain.mp3", "a.mod", "ima.wav"));
    for (const char *const *name = names; *name; name++)
        programme = format("%smusic %s\n\n", programme, *name);
    browser *b = listen_to(radio_site(game, programme), RATE);
    for (const char *const *name = names; *name; name++) {
        ear desktop = ear_on(game);
        const pair *there = hear(&desktop, format("music %s", *name), COUNT);
        assert_ends_quietly(&desktop);
        user_tap(b, "n");
        const pair *here = listen_for(b, COUNT);
        int worst = 0;
        for (int i = 0; i < COUNT; i++)
            worst = MAX(
                worst, MAX(ABS(here[i].left - there[i].left), ABS(here[i].right - there[i].right)));
        const bool is_lossy = g_regex_match_simple("(ogg|mp3|opus)$", *name, 0, 0);
        cr_expect(worst <= is_lossy, "%s is off by %d", *name, worst);
        user_tap(b, "n");
        await_silence(b);
    }
    assert_lines(browser_log(b), 0, "assets/");
}

Test(web_sound, a_hidden_tab_is_silent_and_its_music_goes_on_unbroken) {
    browser *b = listen_to(radio_site(game_with_tune(), "music tune.wav"), RATE);
    user_click(b, 100, 100);
    listen_for(b, TENTH);
    user_leave_tab(b);
    browser_await_log(b, "sound suspended while hidden", 1);
    user_return_to_tab(b);
    int count = (int)browser_number(b, "heard.length / 2") + RATE / 2;
    double off = distance(listen_for(b, count), count, looped_tune_at, 0, 1);
    cr_assert(off < 0.1, "off by %g", off);
}

Test(web_sound, a_missing_or_broken_decoder_is_named_and_the_game_has_its_hash) {
    const char *game = game_of_tunes(), *script = "step 30\ndump";
    const char *programme = "music long.ogg sound long.flac sound junk.wav sound long.mp3";
    put(game, "junk.wav", BYTES("no sound at all"));
    const char *site = radio_site(game, programme), *decoders = path_in(site, "lib/graft/decoders");
    json_t *list = dump_parse(file_read(path_in(site, "files.json"), NULL));
    json_t *files = dump_get(list, "files");
    for (size_t i = json_array_size(files); i--;)
        if (strstr(dump_text(json_array_get(files, i), "path"), "vorbis.wasm"))
            json_array_remove(files, i);
    file_write(site, "files.json", dump_show(list));
    size_t size;
    file_read(path_in(decoders, "flac.wasm"), &size);
    file_write_bytes(decoders, "flac.wasm", zeros(size).at, size);

    child *run = page_play(browser_start(), site_serve(site), script);
    assert_logged_once(run, "assets/long.ogg", "lib/graft/decoders/vorbis.wasm is missing");
    assert_logged_once(run, "assets/long.flac", "lib/graft/decoders/flac.wasm cannot be loaded");
    assert_logged_once(run, "assets/junk.wav", "not WAV", "tracker.wasm");
    assert_not_logged(run, "long.mp3");

    const char *twin = game_new();
    game_compile(twin, "radio", .files = WORDS(SOURCE_DIR "/tests/web/games/radio/src/radio.c"));
    file_write(twin, "assets/programme.txt", programme);
    assert_same_hash(dump_at(run, 0), dump_at(game_play(twin, script), 0));
}
