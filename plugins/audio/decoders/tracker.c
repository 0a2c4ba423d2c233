// The modules of trackers, such as MOD, S3M, XM and IT, by libxmp. A module has its own place to
// go on from at its end.
#include "codec.h"

#include <xmp.h>

enum { RATE = 44100 };

static bool tracker_open(decoder *d, loop_points *points, flaw *why) {
    (void)points;
    xmp_context module = d->state = xmp_create_context();
    if (!module) return flawed(why, "no memory");
    int error = xmp_load_module_from_memory(module, d->bytes, (long)d->size);
    if (error == -XMP_ERROR_FORMAT) return flawed(why, "it starts like none of them");
    if (error || xmp_start_player(module, RATE, 0)) return flawed(why, "the module cannot be read");
    xmp_set_player(module, XMP_PLAYER_INTERP, XMP_INTERP_SPLINE);
    struct xmp_module_info info;
    xmp_get_module_info(module, &info);
    d->rate = RATE;
    d->length = (int64_t)info.seq_data[0].duration * RATE / 1000;
    d->loops_itself = true;
    return true;
}

static int tracker_read(decoder *d, sample *out, int count) {
    int16_t levels[CODEC_BLOCK][2];
    if (xmp_play_buffer(d->state, levels, count * (int)sizeof *levels, 0) != 0) return 0;
    for (int i = 0; i < count; i++)
        out[i] = (sample){(float)levels[i][0] / 32768, (float)levels[i][1] / 32768};
    return count;
}

// The library seeks to the start of a pattern, and the rest of the way is played.
static bool tracker_seek(decoder *d, int64_t position) {
    int milliseconds = (int)(position * 1000 / RATE);
    struct xmp_frame_info now = {0};
    if (xmp_seek_time(d->state, milliseconds) < 0) return false;
    while (now.time < milliseconds && !now.loop_count && xmp_play_frame(d->state) == 0)
        xmp_get_frame_info(d->state, &now);
    return true;
}

// Each step does nothing unless what it undoes was done.
static void tracker_close(decoder *d) {
    xmp_end_player(d->state);
    xmp_free_context(d->state);
}

const codec codec_tracker = {tracker_open, tracker_read, tracker_seek, tracker_close};
