// MP3, and the older layers of MPEG, by libmpg123. It cuts off the silence that the encoder has
// added, where LAME's header tells of it.
#include "loop_tags.h"

#include <mpg123.h>

#include <stdio.h>

static mpg123_ssize_t read_bytes(void *d, void *to, size_t count) {
    return (mpg123_ssize_t)codec_read_bytes(d, to, (int64_t)count);
}

static off_t seek_bytes(void *d, off_t offset, int whence) {
    return (off_t)codec_seek_bytes(d, offset, whence);
}

static bool note_rate(decoder *d) {
    long rate;
    int channels, encoding;
    if (mpg123_getformat(d->state, &rate, &channels, &encoding) != MPG123_OK) return false;
    d->rate = (int)rate;
    return true;
}

static void take_tags(const decoder *d, const mpg123_text *tags, size_t count, loop_points *points,
                      flaw *why) {
    for (size_t i = 0; i < count; i++)
        if (tags[i].description.fill && tags[i].text.fill)
            loop_tags_take(d, tags[i].description.p, tags[i].text.p, points, why);
}

static bool mpeg_open(decoder *d, loop_points *points, flaw *why) {
    // The faster decoders depend on the processor, and each rounds in its own way.
    int error;
    mpg123_handle *file = d->state = mpg123_new("generic", &error);
    if (!file) return flawed(why, "%s", mpg123_plain_strerror(error));
    mpg123_param(file, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_STEREO, 0);
    // A frame can keep its bits in many earlier ones, which a seek must therefore decode too.
    mpg123_param(file, MPG123_PREFRAMES, 16, 0);
    mpg123_format_none(file);
    mpg123_format2(file, 0, MPG123_STEREO, MPG123_ENC_FLOAT_32);
    mpg123_replace_reader_handle(file, read_bytes, seek_bytes, NULL);
    if (mpg123_open_handle(file, d) != MPG123_OK || mpg123_scan(file) != MPG123_OK || !note_rate(d))
        return flawed(why, "no frames of MP3 can be read");
    d->length = mpg123_length(file);
    mpg123_id3v2 *tags = NULL;
    if (mpg123_id3(file, NULL, &tags) == MPG123_OK && tags) {
        take_tags(d, tags->comment_list, tags->comments, points, why);
        take_tags(d, tags->extra, tags->extras, points, why);
    }
    return true;
}

static int mpeg_read(decoder *d, sample *out, int count) {
    size_t size = 0;
    while (mpg123_read(d->state, out, (size_t)count * sizeof *out, &size) == MPG123_NEW_FORMAT &&
           note_rate(d) && !size)
        continue;
    return (int)(size / sizeof *out);
}

static bool mpeg_seek(decoder *d, int64_t position) {
    return mpg123_seek(d->state, (off_t)position, SEEK_SET) >= 0;
}

static void mpeg_close(decoder *d) { mpg123_delete(d->state); }

const codec codec_mpeg = {mpeg_open, mpeg_read, mpeg_seek, mpeg_close};
