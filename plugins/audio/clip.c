#define _XOPEN_SOURCE 700
#include "clip.h"

#include "../common/shelf.h"

#include <graft/game.h>

#include <SDL_error.h>
#include <SDL_rwops.h>

#include <stdlib.h>
#include <sys/stat.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

// About six seconds. Decoding more would keep the sound, and those after it, waiting.
enum { SHORT_LENGTH = 1 << 18 };

// Each turn of a loop in a long clip is a seek, and too many would starve the device.
enum { SHORTEST_STREAMED_LOOP = 1024 };

clip *clip_new(const char *name) {
    clip *c = shelf_alloc(1, sizeof *c);
    c->file = asset_named(name);
    asset_check_shipping(&c->file);
    c->path = asset_named(gr_asset_path(name));
    struct stat status;
    if (stat(c->path.name, &status) == 0 && (status.st_mode & S_IFMT) == S_IFREG)
        c->file_size = status.st_size;
    if (c->file_size > 0 && c->file_size <= ASSET_BYTES_MAX) return c;
    // The rules for assets refuse such a file unread, and have the words for it.
    asset_bytes none;
    if (!asset_read(&c->file, &none, &c->why)) c->state = CLIP_BROKEN;
    free(none.at);
    return c;
}

// Returns the number of samples, or -1 if the rate changes on the way.
static int decode_all(decoder *d, sample *all) {
    int count = 0, rate = d->rate;
    for (int got = 1; got && count < d->length; count += got)
        got = decoder_read(d, all + count, (int)d->length - count);
    return d->rate == rate ? count : -1;
}

static void keep_levels(clip *c, const sample *all, int count) {
    c->channels = 1;
    for (int i = 0; i < count; i++)
        if (all[i].left != all[i].right) c->channels = 2;
    float *next = c->levels = malloc((size_t)count * (size_t)c->channels * sizeof *next);
    if (!next) return;
    for (int i = 0; i < count; i++) {
        *next++ = all[i].left;
        if (c->channels == 2) *next++ = all[i].right;
    }
    c->length = count;
}

// What cannot be kept decoded is played as a long clip is.
static void decode_if_short(clip *c, decoder *d) {
    if (d->length > SHORT_LENGTH || d->loops_itself) return;
    sample *all = malloc((size_t)d->length * sizeof *all);
    int count = all ? decode_all(d, all) : 0;
    if (count > 0) keep_levels(c, all, count);
    free(all);
}

static void read_file(clip *c, bool will_play) {
    // Not by asset_read, which calls the kernel.
    c->bytes.at = SDL_LoadFile(c->path.name, &c->bytes.size);
    if (!c->bytes.at) flawed(&c->why, "%s", SDL_GetError());
    decoder *d = c->bytes.at ? decoder_open(c->bytes, &c->why) : NULL;
    clip_state outcome = d ? CLIP_PLAYABLE : CLIP_BROKEN;
    if (d) {
        c->hash = XXH3_64bits(c->bytes.at, c->bytes.size);
        c->rate = d->rate;
        c->length = d->length;
        c->loop = d->loop;
        if (c->length > SHORT_LENGTH && c->loop.end - c->loop.start < SHORTEST_STREAMED_LOOP) {
            flawed(&c->why, "its loop has under %d samples, so the whole file repeats",
                   SHORTEST_STREAMED_LOOP);
            c->loop = (span){0, c->length};
        }
        if (will_play) decode_if_short(c, d);
        decoder_close(d);
    }
    if (outcome == CLIP_BROKEN || c->levels || !will_play) {
        SDL_free(c->bytes.at);
        c->bytes = (asset_bytes){0};
    }
    c->state = outcome;
}

void clip_load(clip *c) {
    if (c->state == CLIP_UNREAD) read_file(c, true);
}

void clip_check(clip *c) {
    if (c->state == CLIP_UNREAD) read_file(c, false);
}

void clip_report(clip *c) {
    if (c->is_reported || c->state == CLIP_UNREAD) return;
    c->is_reported = true;
    if (c->why.text[0]) asset_warn(&c->file, "%s", c->why.text);
}

bool clip_is_current(const clip *c) {
    asset_bytes now;
    if (c->state != CLIP_PLAYABLE || !asset_read(&c->file, &now, &(flaw){0})) return false;
    bool is_same = XXH3_64bits(now.at, now.size) == c->hash;
    free(now.at);
    return is_same;
}

void clip_free(clip *c) {
    SDL_free(c->bytes.at);
    free(c->levels);
    free(c);
}
