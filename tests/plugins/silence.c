// A transport that opens no socket, and logs what it is asked to open. A host is told that it
// listens, and a joiner is never answered.
#include <graft/graft.h>
#include <graft/transport.h>

#include <stdio.h>

static char invitation[GR_ADDRESS_MAX + 1];
static bool has_news;

static void open_endpoint(const gr_endpoint *where, size_t size) {
    (void)size;
    gr_log("%s '%s' via '%s' with '%s'", where->hosts ? "host" : "join", where->address,
           where->relay, where->password);
    snprintf(invitation, sizeof invitation, "%s", *where->relay ? "ABCDE-23456" : where->address);
    has_news = where->hosts;
}

static void poll_endpoint(gr_transport_event *result, size_t size) {
    const gr_transport_event event = {has_news ? GR_TRANSPORT_LISTENING : GR_TRANSPORT_NONE,
                                      .text = invitation, .password = "made-up"};
    gr_copy_struct(result, size, &event, sizeof event);
    has_news = false;
}

static void send_packet(int peer, const void *bytes, size_t size) {
    (void)peer, (void)bytes, (void)size;
}
static void drop_peer(int peer) { (void)peer; }
static void close_endpoint(void) { has_news = false; }
static void fill(void *bytes, size_t size) { memset(bytes, 1, size); }

GR_PLUGIN("silence") {
    static const gr_transport_table table = {open_endpoint, poll_endpoint,  send_packet,
                                             drop_peer,     close_endpoint, fill};
    gr_provide(GR_TRANSPORT_SERVICE, GR_TRANSPORT_VERSION, &table, sizeof table);
}
