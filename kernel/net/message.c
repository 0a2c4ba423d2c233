#include "net/message.h"

#include "net/varint.h"

#include <utf8proc.h>

void message_send(net_link *l, int kind, const void *bytes, size_t size) {
    wire_put(&l->outbox, uint8_t, kind);
    varint_put(&l->outbox, size);
    bytes_append(&l->outbox, bytes, size);
}

void message_send_number(net_link *l, int kind, uint64_t number, const void *bytes, size_t size) {
    size_t length = 1;
    for (uint64_t rest = number; rest >>= 7;) length++;
    wire_put(&l->outbox, uint8_t, kind);
    varint_put(&l->outbox, length + size);
    varint_put(&l->outbox, number);
    bytes_append(&l->outbox, bytes, size);
}

bool message_peek(const net_link *l, size_t limit, net_message *next) {
    enum { HEAD_MAX = 11 };
    const size_t unread = l->inbox.count - l->read;
    if (!unread) return false;
    wire in = {l->inbox.at + l->read, unread, NULL};
    next->kind = wire_u8(&in);
    const uint64_t size = varint_get(&in);
    if (in.error ? unread >= HEAD_MAX : size > limit) {
        *next = (net_message){next->kind, {NULL, 0, "a message is too long"}, unread};
        return true;
    }
    if (in.error || size > in.left) return false;
    next->contents = (wire){in.at, (size_t)size, NULL};
    next->size = unread - in.left + (size_t)size;
    return true;
}

void message_send_input(net_link *l, const input_log *log, uint32_t streams,
                        uint64_t sent[STREAMS]) {
    while (streams) {
        uint32_t empty = 0;
        for (int i = 0; i < STREAMS; i++) {
            if (sent[i] >= log->known[i]) streams &= ~(1U << i);
            if (!(streams >> i & 1)) continue;
            const wire bytes = input_log_at(log, i, ++sent[i]);
            if (bytes.left)
                message_send(l, MESSAGE_INPUT + i, bytes.at, bytes.left);
            else
                empty |= 1U << i;
        }
        if (empty) message_send_number(l, MESSAGE_ADVANCE, empty, NULL, 0);
    }
}

uint32_t message_read_input(net_message given, wire *bytes) {
    *bytes = given.contents;
    if (given.kind < MESSAGE_ADVANCE)
        return input_log_is_valid(given.kind, *bytes) ? 1U << given.kind : 0;
    const uint64_t streams = varint_get(bytes);
    return given.kind == MESSAGE_ADVANCE && !bytes->error && !bytes->left && streams < 1U << STREAMS
               ? (uint32_t)streams
               : 0;
}

void message_clean(char *text) {
    while (*text) {
        utf8proc_int32_t letter;
        const utf8proc_ssize_t length = utf8proc_iterate((const void *)text, -1, &letter);
        const size_t size = length > 0 ? (size_t)length : 1;
        if (length <= 0 || utf8proc_category(letter) == UTF8PROC_CATEGORY_CC)
            memset(text, '?', size);
        text += size;
    }
}
