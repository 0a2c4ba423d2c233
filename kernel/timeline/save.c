#include "timeline/save.h"

#include "data/transient.h"

#include <zstd.h>

// After the magic and the version.
typedef struct save_header {
    uint32_t contents_size, packed_size;
    uint64_t checksum; ///< of the packed bytes
} save_header;

static bool pack(const byte_array *contents, byte_array *out, problem *why) {
    if (contents->count > SAVE_BYTES_MAX)
        return fail(why, "the state takes %zu bytes, and a save can hold %d", contents->count,
                    SAVE_BYTES_MAX);
    bytes_append(out, SAVE_MAGIC, FORMAT_MAGIC_SIZE);
    wire_put(out, uint32_t, SAVE_VERSION);
    size_t start = out->count + sizeof(save_header), room = ZSTD_compressBound(contents->count);
    array_reserve(out, start + room);
    size_t size = ZSTD_compress(out->at + start, room, contents->at, contents->count, 1);
    if (ZSTD_isError(size)) return fail(why, "cannot compress it: %s", ZSTD_getErrorName(size));
    save_header made = {(uint32_t)contents->count, (uint32_t)size,
                        format_checksum(out->at + start, size)};
    bytes_append(out, &made, sizeof made);
    out->count += size;
    return true;
}

typedef enum purpose { FOR_TAPE, FOR_FILE, FOR_SLOT } purpose;

static bool encode(session *s, const device_event_array *input, purpose use, byte_array *out,
                   problem *why) {
    byte_array contents = {0};
    bool packed = session_save(s, input, &contents, why) &&
                  (use == FOR_TAPE || session_verify(s, &contents, SAVE_VERSION, why) ||
                   fail(why, "the state is damaged, and is not saved: %s", why->text));
    if (packed && use == FOR_SLOT) transient_leave_out(session_game(s), &contents, SAVE_VERSION);
    packed = packed && pack(&contents, out, why);
    array_free(&contents);
    return packed;
}

bool save_encode(session *s, const device_event_array *input, byte_array *out, problem *why) {
    return encode(s, input, FOR_TAPE, out, why);
}

bool save_encode_verified(session *s, const device_event_array *input, bool for_slot,
                          byte_array *out, problem *why) {
    return encode(s, input, for_slot ? FOR_SLOT : FOR_FILE, out, why);
}

bool save_unpack(wire in, byte_array *contents, uint32_t *version, problem *why) {
    *version = format_open(&in, SAVE_MAGIC, SAVE_VERSION, "save", why);
    if (!*version) return false;
    save_header given;
    wire_get(&in, &given, sizeof given);
    if (in.error) return fail(why, "it is cut short");
    if (given.contents_size > SAVE_BYTES_MAX)
        return fail(why, "it holds %u bytes, and the limit is %d", given.contents_size,
                    SAVE_BYTES_MAX);
    if (in.left < given.packed_size)
        return fail(why, "it is cut short: %zu bytes are missing", given.packed_size - in.left);
    if (in.left > given.packed_size) return fail(why, "it is damaged: it goes on past its end");
    if (format_checksum(in.at, in.left) != given.checksum ||
        ZSTD_getFrameContentSize(in.at, in.left) != given.contents_size)
        return fail(why, "it is damaged: its checksum does not match");
    *contents = (byte_array){memory_resize(NULL, given.contents_size), given.contents_size,
                             given.contents_size};
    size_t size = ZSTD_decompress(contents->at, contents->count, in.at, in.left);
    return size == contents->count || fail(why, "it is damaged: %s", ZSTD_getErrorName(size));
}

bool save_load(session *s, wire save, device_event_array *input, bool *had_boxes, problem *why) {
    byte_array contents = {0};
    uint32_t version;
    const bool loaded = save_unpack(save, &contents, &version, why) &&
                        session_load(s, &contents, version, input, had_boxes, why);
    array_free(&contents);
    return loaded;
}
