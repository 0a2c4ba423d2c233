// gr.audio when the device, or the game, fails; and what it brings into a package.
#include "audio_kit.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *game_of_a_level(void) {
    const char *game = game_with("jukebox");
    put_level(game, "a.wav", LOUD, 0, TENTH);
    put_level(game, "b.wav", 0, LOUD, TENTH);
    return game;
}

// The driver's file is a pipe, so the device is there while the pipe has a reader.
static int plug_in(const ear *e) {
    int pipe = open(e->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    cr_assert(pipe >= 0);
    return pipe;
}

static ear ear_on_a_pipe(void) {
    ear e = ear_on(game_of_a_level());
    cr_assert(mkfifo(e.path, 0600) == 0);
    return e;
}

static pair next_on(const ear *e, int pipe) {
    pair heard[256] = {0};
    for (int waits = 0; read(pipe, heard, sizeof heard) != sizeof heard; waits++)
        cr_assert(child_poll(e->live, 0.005) && waits < 20000);
    return heard[0];
}

Test(audio_mishap, a_lost_device_is_logged_and_opened_again_without_the_sounds_that_it_missed) {
    linux_only("a named pipe");
    ear e = ear_on_a_pipe();
    int pipe = plug_in(&e);
    tell(&e, "music a.wav\nstep");
    while (next_on(&e, pipe).left != LOUD) continue;
    close(pipe);
    for (int waits = 0; !strstr(e.live->err, "is lost"); waits++) {
        cr_assert(child_poll(e.live, 0.01) && waits < 5000);
        tell(&e, "step");
    }
    tell(&e, "sound b.wav\nstep");
    pipe = plug_in(&e);
    for (int i = 0; i < 50; i++) {
        pair heard = next_on(&e, pipe);
        cr_assert(heard.left == LOUD && heard.right == 0, "%d, %d", heard.left, heard.right);
    }
    tell(&e, "sound b.wav\nstep");
    while (next_on(&e, pipe).right != LOUD) continue;
    assert_logged_once(e.live, "device for sound is lost");
    assert_logged_once(e.live, "device for sound is open");
    close(pipe);
}

Test(audio_mishap, a_driver_that_never_answers_holds_up_neither_the_game_nor_its_end) {
    linux_only("a named pipe");
    ear e = ear_on_a_pipe();
    tell(&e, "music a.wav\nsound b.wav\nstep 10");
    assert_status(child_wait(e.live), 0);
}

Test(audio_mishap, sound_goes_on_after_a_hang_inside_its_calls) {
    const char *game = game_of_a_level(), *folder = folder_new();
    ear e = {child_start((launch){.argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-",
                                                "--data", folder, "--hang-limit", "0.2"),
                                  .env = WORDS("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIODELAY=1"),
                                  .folder = folder}),
             path_in(folder, "sdlaudio.raw"), 0};
    hear(&e, "sound a.wav", TENTH);
    tell(&e, "set scene is_stuck true\nstep");
    assert_logged(e.live, "hang");
    game_add(game, "jukebox");
    tell(&e, "reload\nset scene is_stuck false\nstep");
    // A hang that is caught inside a library ends the process. The next one starts the mix anew,
    // with its first sound.
    if (strstr(e.live->err, "taken over")) {
        remove(e.path);
        e.heard = 0;
    } else {
        e.heard = mixed(&e);
        take(&e, 2 * (size_t)TENTH);
    }
    const pair *heard = hear(&e, "sound b.wav", 2 * (size_t)TENTH);
    cr_assert(heard->right == LOUD && length_of(heard, 2 * TENTH) == TENTH);
}

Test(audio_mishap, music_goes_on_in_the_process_that_takes_over) {
    linux_only("SIGKILL");
    ear e = ear_on(game_of_a_level());
    tell(&e, "music a.wav pitch 2\nstep 5");
    await_sound(&e);
    const pid_t first = child_game_process(e.live);
    remove(e.path);
    kill(first, SIGKILL);
    child_await_log(e.live, "taken over", 1);
    tell(&e, "reload\nstep");
    e.heard = 0;
    await_sound(&e);
    cr_assert(take(&e, TENTH)[TENTH - 1].left == LOUD);
}

// A package holds every library that its plugins need.
Test(audio_mishap, no_synthesiser_and_so_no_readline_comes_with_sound) {
    linux_only("ldd");
    const char *needed =
        ended_well(run_program(.argv = WORDS("ldd", (ENGINE_DIR "/lib/graft/plugins/audio.so"))))
            ->out;
    assert_line(needed, "libsndfile");
    for (const char *const *name = WORDS("readline", "fluidsynth", "libjack", "libdb-"); *name;
         name++)
        assert_lines(needed, 0, *name);
}
