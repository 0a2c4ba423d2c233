// An input is the packets of a link, each after a byte for its size. What comes out of it is read
// as messages of input. No game runs, so this gets through far more than match_fuzz.
#include "fuzz.h"
#include "net/message.h"

#include <graft/transport.h>

static void read_messages(net_link *l) {
    for (net_message next; message_peek(l, MESSAGE_GUEST_MAX, &next); l->read += next.size) {
        wire bytes;
        char *text = memory_alloc(next.contents.left + 1);
        if (!next.contents.error) message_read_input(next, &bytes);
        wire_get(&next.contents, text, next.contents.left);
        message_clean(text);
        message_send(l, next.kind, text, strlen(text));
        free(text);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char seed[] = "\x11\1\0\0\0\0\0\0\0\0\7\2\2\xc0\x2c\x09\1\4";
    fuzz_offer_seed(&(byte_array){(unsigned char *)seed, sizeof seed - 1, 0});
    net_link l;
    byte_array packet = {0};
    double now = 1;
    link_open(&l, MESSAGE_GUEST_MAX, now);
    for (wire in = {data, size, NULL}; in.left;) {
        const size_t head = wire_u8(&in), length = head < in.left ? head : in.left;
        link_read(&l, (wire){wire_take(&in, length), length, NULL}, now += 0.01);
        read_messages(&l);
        if (head % 8 == 0) link_hurry(&l);
        while (link_write(&l, 0, head % 2, now, &packet))
            if (packet.count > GR_PACKET_MAX) abort();
    }
    array_free(&packet);
    link_close(&l);
    return 0;
}
