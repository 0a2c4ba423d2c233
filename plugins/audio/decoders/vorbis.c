// Ogg Vorbis, by libvorbisfile.
#include "downmix.h"
#include "loop_tags.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <stdlib.h>
#include <string.h>

static size_t read_bytes(void *to, size_t size, size_t count, void *d) {
    return (size_t)codec_read_bytes(d, to, (int64_t)(size * count)) / size;
}

static int seek_bytes(void *d, ogg_int64_t offset, int whence) {
    return codec_seek_bytes(d, offset, whence) < 0 ? -1 : 0;
}

static long tell(void *d) { return (long)((decoder *)d)->cursor; }

static bool vorbis_open(decoder *d, loop_points *points, flaw *why) {
    OggVorbis_File *file = d->state = calloc(1, sizeof *file);
    if (!file) return flawed(why, "no memory");
    int error =
        ov_open_callbacks(d, file, NULL, 0, (ov_callbacks){read_bytes, seek_bytes, NULL, tell});
    if (error == OV_ENOTVORBIS) return flawed(why, "this Ogg has no Vorbis, Opus or FLAC");
    if (error) return flawed(why, "the headers of Vorbis cannot be read");
    for (int link = 0; link < ov_streams(file); link++)
        if (ov_info(file, link)->channels > CODEC_CHANNELS_MAX)
            return flawed(why, "it has over %d channels", CODEC_CHANNELS_MAX);
    d->rate = (int)ov_info(file, 0)->rate;
    d->length = ov_pcm_total(file, -1);
    const vorbis_comment *tags = ov_comment(file, 0);
    for (int i = 0; i < tags->comments; i++)
        loop_tags_take_comment(d, tags->user_comments[i], (size_t)tags->comment_lengths[i], points,
                               why);
    ov_pcm_seek(file, 0); // Or a file that has a second stream, such as Skeleton, gives nothing.
    return true;
}

static int vorbis_read(decoder *d, sample *out, int count) {
    float **levels;
    int link, got;
    do got = (int)ov_read_float(d->state, &levels, count, &link);
    while (got == OV_HOLE);
    if (got <= 0) return 0;
    const vorbis_info *info = ov_info(d->state, link);
    sample shares[CODEC_CHANNELS_MAX];
    downmix_shares(downmix_ogg_layout(info->channels), shares);
    memset(out, 0, (size_t)got * sizeof *out);
    for (int i = 0; i < info->channels; i++) downmix_add(out, got, levels[i], 1, shares[i]);
    d->rate = (int)info->rate;
    return got;
}

static bool vorbis_seek(decoder *d, int64_t position) {
    return ov_pcm_seek(d->state, position) == 0;
}

static void vorbis_close(decoder *d) {
    ov_clear(d->state);
    free(d->state);
}

const codec codec_vorbis = {vorbis_open, vorbis_read, vorbis_seek, vorbis_close};
