// WAV that is compressed or has many channels, AIFF, Opus and some rarer formats, by libsndfile.
#include "downmix.h"
#include "loop_tags.h"

#include <sndfile.h>

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    SNDFILE *file;
    int channels;
    sample shares[CODEC_CHANNELS_MAX];
} reader;

#ifdef __EMSCRIPTEN__
// It is never shown FLAC or Vorbis. These take the place of its own ways in to those, which would
// bring their encoders into every download.
int flac_open(void *file), ogg_vorbis_open(void *file);
int flac_open(void *file) { return (void)file, SF_ERR_UNSUPPORTED_ENCODING; }
int ogg_vorbis_open(void *file) { return flac_open(file); }
#endif

static sf_count_t size_of(void *d) { return ((decoder *)d)->head_size + ((decoder *)d)->size; }
static sf_count_t tell(void *d) { return ((decoder *)d)->cursor; }

static sf_count_t read_bytes(void *to, sf_count_t count, void *d) {
    return codec_read_bytes(d, to, count);
}

static sf_count_t seek_bytes(sf_count_t offset, int whence, void *d) {
    return codec_seek_bytes(d, offset, whence);
}

static char letter_of(int speaker) {
    switch (speaker) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER: return 'L';
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER: return 'R';
    case SF_CHANNEL_MAP_CENTER:
    case SF_CHANNEL_MAP_FRONT_CENTER: return 'C';
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT: return 'l';
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT: return 'r';
    case SF_CHANNEL_MAP_LFE: return '-';
    default: return 'c';
    }
}

// Mono and stereo are what they are, whichever speakers the file names.
static void find_shares(reader *r, bool is_opus) {
    int speakers[CODEC_CHANNELS_MAX];
    char named[CODEC_CHANNELS_MAX + 1] = "";
    if (r->channels > 2 && sf_command(r->file, SFC_GET_CHANNEL_MAP_INFO, speakers,
                                      r->channels * (int)sizeof *speakers) == SF_TRUE)
        for (int i = 0; i < r->channels; i++) named[i] = letter_of(speakers[i]);
    const char *usual = (is_opus ? downmix_ogg_layout : downmix_wave_layout)(r->channels);
    downmix_shares(*named ? named : usual, r->shares);
}

static bool sndfile_open(decoder *d, loop_points *points, flaw *why) {
    reader *r = d->state = calloc(1, sizeof *r);
    if (!r) return flawed(why, "no memory");
    SF_INFO info = {0};
    SF_VIRTUAL_IO calls = {size_of, seek_bytes, read_bytes, NULL, tell};
    r->file = sf_open_virtual(&calls, SFM_READ, &info, d);
    if (!r->file) return flawed(why, "%s", sf_strerror(NULL));
    if (info.channels > CODEC_CHANNELS_MAX)
        return flawed(why, "it has over %d channels", CODEC_CHANNELS_MAX);
    int encoding = info.format & SF_FORMAT_SUBMASK;
    if (encoding == SF_FORMAT_OPUS) { // Its tags count at this rate, whatever the original's was.
        sf_command(r->file, SFC_SET_ORIGINAL_SAMPLERATE, &(int){48000}, sizeof(int));
        sf_command(r->file, SFC_GET_CURRENT_SF_INFO, &info, sizeof info);
    }
    r->channels = info.channels;
    find_shares(r, encoding == SF_FORMAT_OPUS);
    d->rate = info.samplerate;
    d->length = info.frames;
    SF_INSTRUMENT sampler;
    if (sf_command(r->file, SFC_GET_INSTRUMENT, &sampler, sizeof sampler) == SF_TRUE &&
        sampler.loop_count > 0 && sampler.loops[0].mode != SF_LOOP_NONE)
        *points = (loop_points){.start = sampler.loops[0].start, .end = sampler.loops[0].end};
    if (encoding == SF_FORMAT_OPUS) loop_tags_take_from_opus(d, points, why);
    return true;
}

static int sndfile_read(decoder *d, sample *out, int count) {
    const reader *r = d->state;
    float levels[CODEC_BLOCK * CODEC_CHANNELS_MAX];
    int got = (int)sf_readf_float(r->file, levels, count);
    if (got <= 0) return 0;
    memset(out, 0, (size_t)got * sizeof *out);
    for (int i = 0; i < r->channels; i++)
        downmix_add(out, got, levels + i, (size_t)r->channels, r->shares[i]);
    return got;
}

static bool sndfile_seek(decoder *d, int64_t position) {
    const reader *r = d->state;
    return sf_seek(r->file, position, SEEK_SET) == position;
}

static void sndfile_close(decoder *d) {
    reader *r = d->state;
    if (r->file) sf_close(r->file);
    free(r);
}

const codec codec_sndfile = {sndfile_open, sndfile_read, sndfile_seek, sndfile_close};
