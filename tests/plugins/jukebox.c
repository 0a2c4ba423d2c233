// Plays what a script asks for:
//
//     sound|loop|music|once FILE [volume|pan|fade|pitch|crossfade NUMBER]...
//     pitch LOOP NUMBER      with the loop 0, of the music
//     hush [FADE]            stops the music and the loops
//
// While the scene's `is_stuck` is set, its update plays a.wav without end.
#include <graft/audio.h>

#include <stdlib.h>

#define JUKEBOX_FIELDS(F) F(bool, is_stuck, false)
GR_FIELDS(Jukebox, JUKEBOX_FIELDS);

static void jukebox_update(Jukebox *jukebox, float dt) {
    (void)dt;
    for (const volatile bool *is_stuck = &jukebox->is_stuck; *is_stuck;)
        gr_play_sound((gr_sound){.file = "a.wav"});
}

GR_SCENE(Jukebox, .update = jukebox_update);

static const char *play(int count, const char *const *words) {
    if (count < 2) return "it takes a file";
    gr_sound sound = {.file = words[1], .once = strcmp(words[0], "once") == 0};
    for (int i = 2; i + 1 < count; i += 2) {
        float number = strtof(words[i + 1], NULL);
        if (strcmp(words[i], "volume") == 0) sound.volume = number;
        if (strcmp(words[i], "pan") == 0) sound.pan = number;
        if (strcmp(words[i], "fade") == 0) sound.fade = number;
        if (strcmp(words[i], "pitch") == 0) sound.pitch = number;
        if (strcmp(words[i], "crossfade") == 0) sound.crossfade = number;
    }
    if (strcmp(words[0], "sound") == 0)
        gr_play_sound(sound);
    else if (strcmp(words[0], "loop") == 0)
        gr_play_loop(sound);
    else
        gr_play_music(sound);
    return NULL;
}

static const char *pitch(int count, const char *const *words) {
    if (count != 3) return "it takes two numbers";
    int loop = (int)strtol(words[1], NULL, 10);
    if (loop)
        gr_set_loop_pitch(loop, strtof(words[2], NULL));
    else
        gr_set_music_pitch(strtof(words[2], NULL));
    return NULL;
}

static const char *hush(int count, const char *const *words) {
    enum { MORE_THAN_A_TEST_STARTS = 200 };
    float fade = count > 1 ? strtof(words[1], NULL) : 0;
    gr_stop_music(fade);
    for (int loop = 1; loop < MORE_THAN_A_TEST_STARTS; loop++) gr_stop_loop(loop, fade);
    return NULL;
}

GR_PLUGIN("jukebox") {
    gr_register(Jukebox);
    gr_register_command("sound", play);
    gr_register_command("loop", play);
    gr_register_command("music", play);
    gr_register_command("once", play);
    gr_register_command("pitch", pitch);
    gr_register_command("hush", hush);
}
