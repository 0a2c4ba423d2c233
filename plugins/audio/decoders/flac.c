// FLAC, plain or in Ogg, by libFLAC.
#include "downmix.h"
#include "loop_tags.h"

#include <FLAC/stream_decoder.h>

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    FLAC__StreamDecoder *stream;
    loop_points *points; ///< with `why`, only while it opens
    flaw *why;
    int next, count; ///< in the block that was last decoded
    sample block[FLAC__MAX_BLOCK_SIZE];
} reader;

static FLAC__StreamDecoderReadStatus read_bytes(const FLAC__StreamDecoder *stream, FLAC__byte to[],
                                                size_t *count, void *d) {
    (void)stream;
    *count = (size_t)codec_read_bytes(d, to, (int64_t)*count);
    return *count ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                  : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus seek_bytes(const FLAC__StreamDecoder *stream,
                                                FLAC__uint64 offset, void *d) {
    (void)stream;
    return codec_seek_bytes(d, (int64_t)offset, SEEK_SET) < 0
               ? FLAC__STREAM_DECODER_SEEK_STATUS_ERROR
               : FLAC__STREAM_DECODER_SEEK_STATUS_OK;
}

static FLAC__StreamDecoderTellStatus tell(const FLAC__StreamDecoder *stream, FLAC__uint64 *offset,
                                          void *d) {
    (void)stream;
    *offset = (FLAC__uint64)((decoder *)d)->cursor;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus size_of(const FLAC__StreamDecoder *stream,
                                               FLAC__uint64 *size, void *d) {
    (void)stream;
    *size = (FLAC__uint64)((decoder *)d)->size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool is_at_end(const FLAC__StreamDecoder *stream, void *d) {
    (void)stream;
    return ((decoder *)d)->cursor >= ((decoder *)d)->size;
}

static FLAC__StreamDecoderWriteStatus take_block(const FLAC__StreamDecoder *stream,
                                                 const FLAC__Frame *frame,
                                                 const FLAC__int32 *const levels[], void *d) {
    (void)stream;
    const FLAC__FrameHeader *head = &frame->header;
    if (head->blocksize > FLAC__MAX_BLOCK_SIZE) return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    reader *r = ((decoder *)d)->state;
    r->next = 0;
    r->count = (int)head->blocksize;
    memset(r->block, 0, head->blocksize * sizeof *r->block);
    sample shares[CODEC_CHANNELS_MAX];
    downmix_shares(downmix_wave_layout((int)head->channels), shares);
    const float scale = 2 / (float)(UINT64_C(1) << head->bits_per_sample);
    for (unsigned channel = 0; channel < head->channels; channel++) {
        for (int i = 0; i < r->count; i++) {
            float level = (float)levels[channel][i] * scale;
            downmix_add(&r->block[i], 1, &level, 1, shares[channel]);
        }
    }
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void take_metadata(const FLAC__StreamDecoder *stream, const FLAC__StreamMetadata *block,
                          void *owner) {
    (void)stream;
    decoder *d = owner;
    const reader *r = d->state;
    if (!r->points) return;
    if (block->type == FLAC__METADATA_TYPE_STREAMINFO) {
        // An encoder that writes to a pipe cannot tell the length.
        int64_t length = (int64_t)block->data.stream_info.total_samples;
        d->length = length ? length : INT64_MAX;
        d->rate = (int)block->data.stream_info.sample_rate;
        return;
    }
    const FLAC__StreamMetadata_VorbisComment *tags = &block->data.vorbis_comment;
    for (uint32_t i = 0; tags->comments && i < tags->num_comments; i++)
        loop_tags_take_comment(d, (const char *)tags->comments[i].entry, tags->comments[i].length,
                               r->points, r->why);
}

// The library goes on with the next good block.
static void pass_damage(const FLAC__StreamDecoder *stream, FLAC__StreamDecoderErrorStatus kind,
                        void *d) {
    (void)stream, (void)kind, (void)d;
}

static bool flac_open(decoder *d, loop_points *points, flaw *why) {
    reader *r = d->state = calloc(1, sizeof *r);
    if (!r || !(r->stream = FLAC__stream_decoder_new())) return flawed(why, "no memory");
    r->points = points;
    r->why = why;
    FLAC__stream_decoder_set_metadata_respond(r->stream, FLAC__METADATA_TYPE_VORBIS_COMMENT);
    FLAC__StreamDecoderInitStatus status =
        (codec_has(d, 0, "OggS") ? FLAC__stream_decoder_init_ogg_stream
                                 : FLAC__stream_decoder_init_stream)(
            r->stream, read_bytes, seek_bytes, tell, size_of, is_at_end, take_block, take_metadata,
            pass_damage, d);
    bool is_open = status == FLAC__STREAM_DECODER_INIT_STATUS_OK &&
                   FLAC__stream_decoder_process_until_end_of_metadata(r->stream) && d->rate;
    r->points = NULL;
    return is_open || flawed(why, "the headers of FLAC cannot be read");
}

static int flac_read(decoder *d, sample *out, int count) {
    reader *r = d->state;
    while (r->next == r->count)
        if (FLAC__stream_decoder_get_state(r->stream) >= FLAC__STREAM_DECODER_END_OF_STREAM ||
            !FLAC__stream_decoder_process_single(r->stream))
            return 0;
    if (count > r->count - r->next) count = r->count - r->next;
    memcpy(out, r->block + r->next, (size_t)count * sizeof *out);
    r->next += count;
    return count;
}

static bool flac_seek(decoder *d, int64_t position) {
    reader *r = d->state;
    r->next = r->count;
    FLAC__stream_decoder_flush(r->stream); // A seek that has failed would spoil the next.
    return position ? FLAC__stream_decoder_seek_absolute(r->stream, (FLAC__uint64)position)
                    : FLAC__stream_decoder_reset(r->stream);
}

static void flac_close(decoder *d) {
    reader *r = d->state;
    if (r->stream) FLAC__stream_decoder_delete(r->stream);
    free(r);
}

const codec codec_flac = {flac_open, flac_read, flac_seek, flac_close};
