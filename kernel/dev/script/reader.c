#include "dev/script/reader.h"

#include <string.h>

static bool has_utf16_mark(const reader *r) {
    return r->finished == 0 && r->length >= 2 &&
           (!memcmp(r->line, "\xff\xfe", 2) || !memcmp(r->line, "\xfe\xff", 2));
}

static bool append(reader *r, char byte, problem *why) {
    r->line[r->length++] = byte;
    if (has_utf16_mark(r)) return fail(why, "the script is in UTF-16; save it as UTF-8");
    if (!byte)
        return fail(why, "the script contains a zero byte, so it is in UTF-16 or is not text; "
                         "save it as UTF-8");
    if (r->length > READER_LINE_MAX)
        return fail(why, "the line is longer than %d bytes", READER_LINE_MAX);
    return true;
}

static stream_status give(reader *r) {
    r->line[r->length] = '\0';
    r->tries = 0;
    r->given = r->unfinished = true;
    return STREAM_READY;
}

stream_status reader_next(reader *r, double seconds, problem *why) {
    if (r->given) {
        r->given = false;
        r->length = 0;
        r->finished++;
    }
    while (!r->ended) {
        while (r->taken < r->filled) {
            char byte = r->chunk[r->taken++];
            bool ends_crlf = r->after_return && byte == '\n';
            r->after_return = byte == '\r';
            if (ends_crlf) continue;
            if (byte == '\n' || byte == '\r') return give(r);
            if (!append(r, byte, why)) return STREAM_FAILED;
        }
        size_t size = sizeof r->chunk;
        stream_status status = stream_read(r->from, r->chunk, &size, seconds, why);
        if (status == STREAM_WAITING || status == STREAM_FAILED) return status;
        r->ended = status == STREAM_ENDED;
        r->taken = 0;
        r->filled = size;
        r->offset += size;
    }
    return r->length ? give(r) : STREAM_ENDED;
}

void reader_close(reader *r) { stream_close(r->from); }
