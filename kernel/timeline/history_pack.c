#include "timeline/history_pack.h"

#include <string.h>
#include <zstd.h>

enum { SLICE = 16 << 10 }; // stays in the nearest cache while it is copied, mixed and copied again
enum { LEVEL = 1, ZSTD_BYTES = 1 << 20 }; // the most that its two contexts take at that level

typedef size_t part_sizes[SNAPSHOT_PARTS];

size_t history_pack_size(const history *h) {
    size_t size = h->plain.capacity + h->packed.capacity + (h->packer ? ZSTD_BYTES : 0);
    for (int i = 0; i < SNAPSHOT_PARTS; i++) size += h->unpacked.parts[i].capacity;
    return size;
}

// Three buffers of the state's size, each with the slack of a growing array.
size_t history_pack_need(const snapshot *state) {
    return 4 * (snapshot_size(state) + sizeof(part_sizes)) + ZSTD_BYTES;
}

static void checked(bool done) {
    if (done) return;
    log_line("graft: out of memory for history");
    exit(EXIT_FAILURE);
}

// What it gains, or all of it for a whole moment, counts as zero.
static void resize_part(byte_array *part, size_t size, bool whole) {
    size_t kept = whole ? 0 : part->count;
    array_resize(part, size);
    if (size > kept) memset(part->at + kept, 0, size - kept);
}

static void mix(unsigned char *restrict into, const unsigned char *restrict from, size_t size) {
    enum { BLOCK = 64 }; // A fixed count is what -O2 turns into vector code.
    size_t at = 0;
    for (; at + BLOCK <= size; at += BLOCK)
        for (size_t i = 0; i < BLOCK; i++) into[at + i] ^= from[at + i];
    for (; at < size; at++) into[at] ^= from[at];
}

size_t history_pack(history *h, const snapshot *state, bool whole) {
    part_sizes sizes;
    for (int i = 0; i < SNAPSHOT_PARTS; i++) sizes[i] = state->parts[i].count;
    h->plain.count = 0;
    array_reserve(&h->plain, sizeof sizes + snapshot_size(state));
    bytes_append(&h->plain, sizes, sizeof sizes);
    for (int i = 0; i < SNAPSHOT_PARTS; i++) {
        byte_array *before = &h->unpacked.parts[i];
        const size_t common = whole ? 0 : before->count < sizes[i] ? before->count : sizes[i];
        array_resize(before, sizes[i]);
        for (size_t done = 0; done < sizes[i]; done += SLICE) {
            const size_t size = sizes[i] - done < SLICE ? sizes[i] - done : SLICE;
            const unsigned char *from = state->parts[i].at + done;
            const size_t at = bytes_append(&h->plain, from, size);
            if (done < common)
                mix(h->plain.at + at, before->at + done,
                    common - done < size ? common - done : size);
            memcpy(before->at + done, from, size);
        }
    }
    if (!h->packer) h->packer = ZSTD_createCCtx();
    checked(h->packer != NULL);
    array_reserve(&h->packed, ZSTD_compressBound(h->plain.count));
    size_t size = ZSTD_compressCCtx(h->packer, h->packed.at, h->packed.capacity, h->plain.at,
                                    h->plain.count, LEVEL);
    checked(!ZSTD_isError(size));
    return size;
}

void history_unpack(history *h, const moment *m) {
    if (!h->unpacker) h->unpacker = ZSTD_createDCtx();
    checked(h->unpacker != NULL);
    size_t size = (size_t)ZSTD_getFrameContentSize(m->packed.at, m->packed.count);
    array_resize(&h->plain, size);
    checked(ZSTD_decompressDCtx(h->unpacker, h->plain.at, size, m->packed.at, m->packed.count) ==
            size);
    part_sizes sizes;
    memcpy(sizes, h->plain.at, sizeof sizes);
    const unsigned char *from = h->plain.at + sizeof sizes;
    for (int i = 0; i < SNAPSHOT_PARTS; from += sizes[i++]) {
        resize_part(&h->unpacked.parts[i], sizes[i], m->whole);
        mix(h->unpacked.parts[i].at, from, sizes[i]);
    }
}

void history_pack_free(history *h) {
    snapshot_free(&h->unpacked);
    array_free(&h->plain);
    array_free(&h->packed);
    ZSTD_freeCCtx(h->packer);
    ZSTD_freeDCtx(h->unpacker);
    h->packer = NULL;
    h->unpacker = NULL;
    h->unpacked_at = 0;
}
