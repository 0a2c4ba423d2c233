// A transport that passes each call on to the fuzzer's own.
#include <graft/graft.h>
#include <graft/transport.h>

static const gr_transport_table *inner(void) {
    return gr_service("fuzz.transport", 1, sizeof(gr_transport_table));
}

static void open_inner(const gr_endpoint *endpoint, size_t size) { inner()->open(endpoint, size); }
static void poll_inner(gr_transport_event *event, size_t size) { inner()->poll(event, size); }
static void send_inner(int peer, const void *bytes, size_t size) {
    inner()->send(peer, bytes, size);
}
static void drop_inner(int peer) { inner()->drop(peer); }
static void close_inner(void) { inner()->close(); }
static void random_inner(void *bytes, size_t size) { inner()->random(bytes, size); }

GR_PLUGIN("conduit") {
    static const gr_transport_table table = {open_inner, poll_inner,  send_inner,
                                             drop_inner, close_inner, random_inner};
    gr_provide(GR_TRANSPORT_SERVICE, GR_TRANSPORT_VERSION, &table, sizeof table);
}
