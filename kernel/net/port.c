#include "net/port.h"

#include "core/loader/plugin.h"

#include <math.h>

enum { EVENTS_AT_ONCE = 1024, DELAYED_MAX = 8192 };

typedef struct job {
    net_port *port;
    const gr_transport_table *table;
    double now;
    gr_endpoint endpoint;
    int peer;
    void *bytes;
    size_t size;
} job;

static const plugin *find_provider(const session *s, const gr_transport_table **table) {
    static const char *const names[] = {GR_TRANSPORT_SERVICE, GR_UDP_SERVICE};
    for (size_t n = 0; n < sizeof names / sizeof *names; n++) {
        const plugin_service need = {.name = (char *)names[n], .version = GR_TRANSPORT_VERSION};
        const plugin *p;
        for (size_t i = 0; (p = session_plugin(s, i)); i++) {
            const plugin_service *offer = plugin_offer(p, &need);
            if (!offer || offer->size < sizeof **table) continue;
            *table = offer->table;
            return p;
        }
    }
    return NULL;
}

static void add_texts(net_port *p, gr_transport_kind kind, int peer, const char *text,
                      const char *password, double due) {
    port_event *made = array_push(&p->coming);
    *made = (port_event){kind, peer, {0}, due};
    wire_put_text(&made->bytes, text ? text : "");
    wire_put_text(&made->bytes, password ? password : "");
}

static void give_up(net_port *p, const char *cause) {
    p->is_open = false;
    add_texts(p, GR_TRANSPORT_FAILED, 0, cause, NULL, 0);
}

static void run(net_port *p, void (*work)(void *context), job j) {
    const plugin *provider = p->is_open ? find_provider(p->session, &j.table) : NULL;
    j.port = p;
    if (p->is_open && (!provider || provider->stamp != p->stamp))
        give_up(p, "the transport's plugin has been replaced");
    else if (provider && !session_call(p->session, provider, "transport", work, &j))
        give_up(p, "the transport's plugin has faulted");
}

static void do_open(void *context) {
    const job *j = context;
    j->table->open(&j->endpoint, sizeof j->endpoint);
}

static void do_close(void *context) { ((const job *)context)->table->close(); }

static void do_drop(void *context) {
    const job *j = context;
    j->table->drop(j->peer);
}

static void do_random(void *context) {
    const job *j = context;
    j->table->random(j->bytes, j->size);
}

// With a negative peer, all of them.
static void forget(port_event_array *events, int peer) {
    size_t kept = 0;
    for (size_t i = 0; i < events->count; i++) {
        if (peer < 0 ||
            (events->at[i].peer == peer && events->at[i].kind >= GR_TRANSPORT_CONNECTED &&
             events->at[i].kind != GR_TRANSPORT_FAILED))
            array_free(&events->at[i].bytes);
        else
            events->at[kept++] = events->at[i];
    }
    events->count = kept;
    if (peer < 0) array_free(events);
}

void port_close(net_port *p) {
    port_flush(p, INFINITY);
    run(p, do_close, (job){0});
    p->is_open = false;
    forget(&p->coming, -1);
    forget(&p->going, -1);
    array_free(&p->taken.bytes);
}

void port_open(net_port *p, gr_endpoint endpoint) {
    port_close(p);
    const plugin *provider = find_provider(p->session, &(const gr_transport_table *){0});
    if (!provider) {
        give_up(p, "there is no transport for online play here");
        return;
    }
    p->is_open = true;
    p->stamp = provider->stamp;
    run(p, do_open, (job){.endpoint = endpoint});
}

void port_random(net_port *p, void *bytes, size_t size) {
    run(p, do_random, (job){.bytes = bytes, .size = size});
}

void port_drop(net_port *p, int peer) {
    run(p, do_drop, (job){.peer = peer});
    forget(&p->coming, peer);
    forget(&p->going, peer);
}

// From 0 to 1.
static double roll(net_port *p) {
    p->dice = p->dice * 6364136223846793005 + 1442695040888963407;
    return (double)(p->dice >> 40) / (1 << 24);
}

static void add_packet(net_port *p, port_event_array *to, int peer, const void *bytes, size_t size,
                       double now) {
    const conditions *c = &p->conditions;
    if (size > GR_PACKET_MAX || to->count >= DELAYED_MAX || roll(p) < c->loss) return;
    port_event *made = array_push(to);
    *made = (port_event){
        GR_TRANSPORT_PACKET, peer, {0}, now + c->delay + c->jitter * (2 * roll(p) - 1)};
    bytes_append(&made->bytes, bytes, size);
}

void port_send(net_port *p, int peer, const byte_array *packet, double now) {
    add_packet(p, &p->going, peer, packet->at, packet->count, now);
}

static bool take_due(port_event_array *events, double now, port_event *into) {
    for (size_t i = 0; i < events->count; i++) {
        if (events->at[i].due > now) continue;
        array_free(&into->bytes);
        *into = events->at[i];
        memmove(events->at + i, events->at + i + 1, (--events->count - i) * sizeof *events->at);
        return true;
    }
    return false;
}

static void do_send(void *context) {
    const job *j = context;
    port_event *each = j->bytes;
    while (take_due(&j->port->going, j->now, each))
        j->table->send(each->peer, each->bytes.at, each->bytes.count);
}

void port_flush(net_port *p, double now) {
    port_event each = {0};
    if (p->going.count) run(p, do_send, (job){.now = now, .bytes = &each});
    array_free(&each.bytes);
}

// A peer's coming must not be overtaken by its packets, nor its going overtake them.
static double due_of(const net_port *p, gr_transport_event event, double now) {
    double due = event.kind == GR_TRANSPORT_CLOSED ? now + p->conditions.delay : 0;
    for (size_t i = 0; i < p->coming.count; i++)
        if (p->coming.at[i].peer == event.peer) due = fmax(due, p->coming.at[i].due);
    return due;
}

static void do_receive(void *context) {
    const job *j = context;
    for (int count = 0; count < EVENTS_AT_ONCE; count++) {
        gr_transport_event e = {0};
        j->table->poll(&e, sizeof e);
        if (e.kind == GR_TRANSPORT_NONE) return;
        if (e.peer < 0 || e.peer >= GR_PEER_COUNT) continue;
        if (e.kind == GR_TRANSPORT_PACKET)
            add_packet(j->port, &j->port->coming, e.peer, e.bytes, e.size, j->now);
        else
            add_texts(j->port, e.kind, e.peer, e.text, e.password, due_of(j->port, e, j->now));
    }
}

void port_receive(net_port *p, double now) { run(p, do_receive, (job){.now = now}); }

const port_event *port_next(net_port *p, double now) {
    return take_due(&p->coming, now, &p->taken) ? &p->taken : NULL;
}
