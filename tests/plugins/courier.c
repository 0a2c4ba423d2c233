// Script commands that call the bundled transport. support/courier.h drives them.
#include <graft/graft.h>
#include <graft/transport.h>

#include <stdio.h>
#include <stdlib.h>

static const gr_transport_table *udp(void) {
    return gr_service(GR_UDP_SERVICE, GR_TRANSPORT_VERSION, sizeof(gr_transport_table));
}

static int number(const char *word) { return (int)strtol(word, NULL, 10); }

// Each word starts with a mark, so that it may be empty.
static const char *run_open(int count, const char *const *words) {
    if (count != 5) return "usage: udp_open host|join =ADDRESS =PASSWORD =RELAY";
    const gr_endpoint where = {.hosts = strcmp(words[1], "host") == 0,
                               .address = words[2] + 1,
                               .password = words[3] + 1,
                               .relay = words[4] + 1};
    udp()->open(&where, sizeof where);
    return NULL;
}

static void print_event(const gr_transport_event *e) {
    switch (e->kind) {
    case GR_TRANSPORT_NONE: puts("."); break;
    case GR_TRANSPORT_LISTENING: printf("listening %s %s\n", e->text, e->password); break;
    case GR_TRANSPORT_CONNECTED: printf("connected %d\n", e->peer); break;
    case GR_TRANSPORT_CLOSED: printf("closed %d\n", e->peer); break;
    case GR_TRANSPORT_FAILED: printf("failed %s\n", e->text); break;
    case GR_TRANSPORT_PACKET:
        printf("packet %d %d %.*s\n", e->peer, (int)e->size, (int)e->size, (const char *)e->bytes);
        break;
    }
}

static const char *run_poll(int count, const char *const *words) {
    (void)count, (void)words;
    gr_transport_event event;
    do {
        udp()->poll(&event, sizeof event);
        print_event(&event);
    } while (event.kind);
    fflush(stdout);
    return NULL;
}

// With a size, the text is followed by zeros.
static const char *run_send(int count, const char *const *words) {
    if (count < 3) return "usage: udp_send PEER TEXT [SIZE [TIMES]]";
    char packet[2 * GR_PACKET_MAX] = "";
    snprintf(packet, sizeof packet, "%s", words[2]);
    const size_t size = count > 3 ? (size_t)number(words[3]) : strlen(packet);
    for (int times = count > 4 ? number(words[4]) : 1; times > 0; times--)
        udp()->send(number(words[1]), packet, size);
    return NULL;
}

static const char *run_drop(int count, const char *const *words) {
    if (count != 2) return "usage: udp_drop PEER";
    udp()->drop(number(words[1]));
    return NULL;
}

static const char *run_close(int count, const char *const *words) {
    (void)count, (void)words;
    udp()->close();
    return NULL;
}

static const char *run_random(int count, const char *const *words) {
    (void)count, (void)words;
    unsigned char bytes[3000] = {0};
    udp()->random(bytes, sizeof bytes);
    printf("random ");
    for (size_t i = sizeof bytes - 8; i < sizeof bytes; i++) printf("%02x", bytes[i]);
    puts("");
    return NULL;
}

GR_NO_FIELDS(Depot);
GR_SCENE(Depot, .name = "depot");

GR_PLUGIN("courier") {
    gr_register(Depot);
    gr_require(GR_UDP_SERVICE, GR_TRANSPORT_VERSION);
    gr_register_command("udp_open", run_open);
    gr_register_command("udp_poll", run_poll);
    gr_register_command("udp_send", run_send);
    gr_register_command("udp_drop", run_drop);
    gr_register_command("udp_close", run_close);
    gr_register_command("udp_random", run_random);
}
