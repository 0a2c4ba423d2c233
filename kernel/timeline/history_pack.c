#include "timeline/history_pack.h"

#include <string.h>
#include <zstd.h>

enum { SLICE = 16 << 10 }; // stays in the nearest cache while it is copied, mixed and copied again
enum { LEVEL = 1, ZSTD_BYTES = 1 << 20 }; // the most that its two contexts take at that level

// A packed state begins with the size of each part.
static size_t head_size(const snapshot *state) { return state->parts.count * sizeof(size_t); }

static size_t rooms_size(const snapshot *state) {
    return state->away ? state->away->bytes.count : 0;
}

size_t history_pack_size(const history *h) {
    size_t size = h->plain.capacity + h->archive.buffer.capacity + (h->packer ? ZSTD_BYTES : 0);
    for (size_t i = 0; i < h->unpacked.parts.count; i++) size += h->unpacked.parts.at[i].capacity;
    return size + rooms_size(&h->unpacked);
}

// Three buffers of the state's size, each with the slack of a growing array. Rooms are in the
// archive's, and in the unpacked state.
size_t history_pack_need(const snapshot *state) {
    return 4 * (snapshot_size(state) + head_size(state)) + 3 * rooms_size(state) + ZSTD_BYTES;
}

static void checked(bool done) {
    if (done) return;
    log_line("graft: out of memory for history");
    exit(EXIT_FAILURE);
}

// What it gains, or all of it for a whole frame, counts as zero.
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

// Appends the part, XORed with `before` unless `whole`, and leaves a copy of it there.
static void pack_part(byte_array *plain, const byte_array *part, byte_array *before, bool whole) {
    const size_t common = whole ? 0 : before->count < part->count ? before->count : part->count;
    array_resize(before, part->count);
    for (size_t done = 0; done < part->count; done += SLICE) {
        const size_t size = part->count - done < SLICE ? part->count - done : SLICE;
        const size_t at = bytes_append(plain, part->at + done, size);
        if (done < common)
            mix(plain->at + at, before->at + done, common - done < size ? common - done : size);
        memcpy(before->at + done, part->at + done, size);
    }
}

size_t history_pack(history *h, const snapshot *state, bool whole, byte_array *out) {
    const size_t parts = state->parts.count;
    while (h->unpacked.parts.count < parts) *array_push(&h->unpacked.parts) = (byte_array){0};
    h->plain.count = 0;
    array_reserve(&h->plain, head_size(state) + snapshot_size(state));
    for (size_t i = 0; i < parts; i++)
        bytes_append(&h->plain, &state->parts.at[i].count, sizeof(size_t));
    for (size_t i = 0; i < parts; i++)
        pack_part(&h->plain, &state->parts.at[i], &h->unpacked.parts.at[i], whole);
    if (!h->packer) h->packer = ZSTD_createCCtx();
    checked(h->packer != NULL);
    const size_t room = ZSTD_compressBound(h->plain.count);
    array_reserve(out, out->count + room);
    size_t size = ZSTD_compressCCtx(h->packer, out->at + out->count, room, h->plain.at,
                                    h->plain.count, LEVEL);
    checked(!ZSTD_isError(size));
    out->count += size;
    return size;
}

void history_unpack(history *h, wire packed, bool whole) {
    if (!h->unpacker) h->unpacker = ZSTD_createDCtx();
    checked(h->unpacker != NULL);
    size_t size = (size_t)ZSTD_getFrameContentSize(packed.at, packed.left);
    array_resize(&h->plain, size);
    checked(ZSTD_decompressDCtx(h->unpacker, h->plain.at, size, packed.at, packed.left) == size);
    const unsigned char *from = h->plain.at + head_size(&h->unpacked);
    for (size_t i = 0; i < h->unpacked.parts.count; i++, from += size) {
        memcpy(&size, h->plain.at + i * sizeof size, sizeof size);
        resize_part(&h->unpacked.parts.at[i], size, whole);
        mix(h->unpacked.parts.at[i].at, from, size);
    }
}

void history_pack_free(history *h) {
    snapshot_free(&h->unpacked);
    array_free(&h->plain);
    array_free(&h->archive.buffer);
    ZSTD_freeCCtx(h->packer);
    ZSTD_freeDCtx(h->unpacker);
    h->packer = NULL;
    h->unpacker = NULL;
    h->unpacked_at = 0;
    h->unpacked_rooms = (room_keys){0};
}
