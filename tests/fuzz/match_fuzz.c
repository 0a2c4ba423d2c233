// An input is all that a peer who knows the password sends to a host, or to a guest. Its first byte
// says which, and how far the peer has behaved. Each piece after that has a byte for its size, and
// is a packet if that is over 127, and else goes on the link's stream.
#include "core/base/text.h"
#include "fuzz.h"
#include "net/match.h"
#include "timeline/save.h"

enum { AS_GUEST = 1, GREETS = 2, STARTS = 4 };

static match played;
static net_link other;
static double now;
static gr_transport_event next;

static void open_nothing(const gr_endpoint *endpoint, size_t size) { (void)endpoint, (void)size; }
static void drop_nothing(int number) { (void)number; }
static void do_nothing(void) {}
static void fill(void *bytes, size_t size) { memset(bytes, 7, size); }

static void give_next(gr_transport_event *event, size_t size) {
    memcpy(event, &next, size);
    next = (gr_transport_event){0};
}

static void take_packet(int number, const void *bytes, size_t size) {
    if (size > GR_PACKET_MAX) abort();
    if (!number) link_read(&other, (wire){bytes, size, NULL}, now += 0.01);
    other.read = other.inbox.count;
}

static void deliver(gr_transport_event event) {
    next = event;
    match_poll(&played);
}

static void deliver_packet(const void *bytes, size_t size) {
    deliver((gr_transport_event){GR_TRANSPORT_PACKET, .bytes = bytes, .size = size});
}

static void deliver_stream(void) {
    byte_array packet = {0};
    link_hurry(&other);
    for (int i = 0; i < LINK_WINDOW && link_unsent(&other); i++) {
        other.heard_at = now += 0.05;
        other.round_trip = 1000; // Nothing is lost here, so nothing is to be sent again.
        if (link_write(&other, 0, true, now, &packet)) deliver_packet(packet.at, packet.count);
    }
    array_free(&packet);
}

static void behave_as_guest(int how) {
    byte_array hello = {0};
    bytes_append(&hello, (char[1 + TOKEN_SIZE]){0}, 1 + TOKEN_SIZE);
    for (int i = 0; i < 2; i++) bytes_append(&hello, &played.files, sizeof played.files);
    if (how & GREETS) message_send(&other, MESSAGE_HELLO, hello.at, hello.count);
    deliver_stream();
    if (how & GREETS && how & STARTS) message_send(&other, MESSAGE_LOADED, NULL, 0);
    array_free(&hello);
}

static void behave_as_host(int how, session *s) {
    byte_array save = {0};
    save_encode(s, NULL, &save, &(problem){0});
    if (how & GREETS) message_send(&other, MESSAGE_WELCOME, (uint8_t[]){2, 3, 0}, 3);
    if (how & GREETS) message_send_number(&other, MESSAGE_STATE, 0, save.at, save.count);
    if (how & GREETS && how & STARTS) message_send(&other, MESSAGE_START, NULL, 0);
    array_free(&save);
}

static void reload(void *context) { (void)context; }

static char *difference(wire hosts, wire guests, const char *there) {
    (void)hosts, (void)guests;
    return text_copy(there);
}

static void begin(script *sc, int how) {
    static const gr_transport_table table = {open_nothing, give_next,  take_packet,
                                             drop_nothing, do_nothing, fill};
    static match_memory memory;
    session_provide(sc->session, "fuzz.transport", 1, &table, sizeof table);
    match_prepare(&played, sc->timeline,
                  &(match_options){{.timeout = 60}, true, true, &memory, NULL, reload, difference});
    match_open(&played, &(match_plan){"a:1", .hosts = how & AS_GUEST, .seats = 3, .least = 1});
    link_open(&other, 1 << 20, now = 1);
    deliver((gr_transport_event){GR_TRANSPORT_LISTENING, .text = "a:1", .password = "b"});
    deliver((gr_transport_event){.kind = GR_TRANSPORT_CONNECTED});
    if (how & AS_GUEST)
        behave_as_guest(how);
    else
        behave_as_host(how, sc->session);
    deliver_stream();
    if (how & GREETS && how & STARTS && played.peers->stage != PEER_STARTED) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char seed[] =
        "\7\4\2\2\xc0\x2c\3\x09\1\4\6\x12\4abcd\3\x13\1\2\x88\1\0\0\0\0\0\0\0";
    script *sc = fuzz_begin();
    fuzz_offer_seed(&(byte_array){(unsigned char *)seed, sizeof seed - 1, 0});
    wire in = {data, size, NULL};
    begin(sc, wire_u8(&in));
    for (int pieces = 0; in.left && pieces < 48; pieces++) {
        const size_t head = wire_u8(&in), length = head % 128 < in.left ? head % 128 : in.left;
        const unsigned char *piece = wire_take(&in, length);
        if (head > 127)
            deliver_packet(piece, length);
        else
            bytes_append(&other.outbox, piece, length);
        deliver_stream();
        timeline_step(sc->timeline, -1, &(problem){0});
        match_confirm(&played);
        match_status(&played);
    }
    deliver((gr_transport_event){GR_TRANSPORT_FAILED, .text = "over"});
    match_close(&played);
    link_close(&other);
    fuzz_end(sc);
    return 0;
}
