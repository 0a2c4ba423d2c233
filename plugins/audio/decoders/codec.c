#include "codec.h"

#include <stdio.h>
#include <string.h>

int64_t codec_read_bytes(decoder *d, void *to, int64_t count) {
    int64_t done = 0;
    for (; done < count && d->cursor < d->head_size; done++)
        ((unsigned char *)to)[done] = d->head[d->cursor++];
    int64_t at = d->cursor - d->head_size;
    int64_t more = count - done < d->size - at ? count - done : d->size - at;
    if (more <= 0) return done;
    memcpy((char *)to + done, d->bytes + at, (size_t)more);
    d->cursor += more;
    return done + more;
}

int64_t codec_seek_bytes(decoder *d, int64_t offset, int whence) {
    int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? d->cursor : d->head_size + d->size;
    if (offset < -from || offset > INT64_MAX - from) return -1;
    return d->cursor = from + offset;
}
