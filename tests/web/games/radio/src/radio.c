// Follows assets/programme.txt: its first line at the start, and the next at each tap of N. A line
// has pairs of sound|music|once and a file. One without any stops the music.
#include <graft/audio.h>
#include <graft/graft.h>

#include <stdio.h>

#define RADIO_FIELDS(F) F(i32, lines_done, 0)
GR_FIELDS(Radio, RADIO_FIELDS);

static void play_next(Radio *radio) {
    char line[200] = "", how[16], file[64];
    FILE *programme = fopen(gr_asset_path("programme.txt"), "r");
    if (!programme) return;
    for (int i = 0; i <= radio->lines_done; i++)
        if (!fgets(line, sizeof line, programme)) line[0] = 0;
    fclose(programme);
    int at = 0;
    for (int length; sscanf(line + at, "%15s %63s%n", how, file, &length) == 2; at += length) {
        gr_sound sound = {.file = file, .once = strcmp(how, "once") == 0};
        if (strcmp(how, "sound") == 0)
            gr_play_sound(sound);
        else
            gr_play_music(sound);
    }
    if (!at) gr_stop_music(0);
    radio->lines_done++;
}

static void radio_update(Radio *radio, float dt) {
    (void)dt;
    if (gr_key_tapped(GR_KEY_N)) play_next(radio);
}

GR_SCENE(Radio, .enter = play_next, .update = radio_update);

GR_PLUGIN("radio") { gr_register(Radio); }
