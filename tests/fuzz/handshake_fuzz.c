// The udp plugin's handshakes, over a network that the input rules. After a first byte, which says
// whether there is a relay, each three are a deed and its two operands. Whatever they do, a joiner
// must get in afterwards.
#include "fuzz.h"
#include "network/network.h"

enum { DELIVER, LOSE, REPLAY, DAMAGE, CUT, REDIRECT, WAIT, SEND, DROP, REJOIN, DEEDS };
enum { DEEDS_MAX = 40, KEPT = 16 };

static flight kept[KEPT];
static int kept_count;

static void meddle(int deed, uint8_t a, uint8_t b) {
    flight f;
    if (!network_take(&f)) return;
    kept[kept_count++ % KEPT] = f;
    datagram *d = &f.datagram;
    if (deed == DAMAGE) d->bytes[a % d->size] ^= b;
    if (deed == CUT) d->size = a % d->size;
    if (deed == REDIRECT) d->from.remote.port = a % (net.last_port + 1);
    if (deed != LOSE) network_deliver(&f);
}

static void act(int deed, uint8_t a, uint8_t b) {
    endpoint *e = a % 2 || !net.is_open[false] ? &net.host : &net.joiner;
    switch (deed) {
    case REPLAY:
        if (a % KEPT < kept_count) network_deliver(&kept[a % KEPT]);
        break;
    case WAIT: net.now += (uint64_t)a * b; break;
    case SEND: endpoint_send(e, (int8_t)b, NETWORK_PACKET, sizeof NETWORK_PACKET); break;
    case DROP: endpoint_drop(e, (int8_t)b); break;
    case REJOIN: network_rejoin(); break;
    default: meddle(deed, a, b);
    }
    network_poll();
}

static void recover(void) {
    network_settle();
    for (int i = 0; i < 2; i++) { // until the relay has only the host
        net.now += 20000;
        if (net.is_open[false]) endpoint_close(&net.joiner);
        net.is_open[false] = false;
        network_settle();
    }
    const int before = net.events[GR_TRANSPORT_CONNECTED];
    network_rejoin();
    network_settle();
    if (net.events[GR_TRANSPORT_CONNECTED] != before + 2) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static unsigned char plain[1 + 3 * 20];
    fuzz_offer_seed(&(byte_array){plain, sizeof plain, sizeof plain});
    if (!size) return 0;
    kept_count = 0;
    network_start(data[0] % 2);
    network_poll();
    for (size_t i = 1; i + 3 <= size && i < 3 * (size_t)DEEDS_MAX; i += 3)
        act(data[i] % DEEDS, data[i + 1], data[i + 2]);
    recover();
    network_stop();
    return 0;
}
