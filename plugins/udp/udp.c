// The bundled transport: DTLS over UDP, straight to a host or through a relay.
#include "endpoint.h"
#include "wire/chance.h"

#include <graft/graft.h>
#include <mbedtls/platform_util.h>

#include <stdio.h>
#include <stdlib.h>

static endpoint *current;
static char password[GR_PASSWORD_MAX + 1];
static char failure[sizeof current->channel.name + 128];
static bool failure_is_new;

static void close_endpoint(void) {
    if (current) endpoint_close(current);
    free(current);
    current = NULL;
    failure_is_new = false;
    mbedtls_platform_zeroize(password, sizeof password);
}

static void give_up(const char *cause) {
    const char *name = current ? current->channel.name : "";
    snprintf(failure, sizeof failure, "%s%s%s", name, *name ? ": " : "", cause);
    close_endpoint();
    failure_is_new = true;
}

static const char *choose_password(const gr_endpoint *where) {
    _Static_assert(GR_PASSWORD_MAX == 63, "the message has it");
    if (strlen(where->password) > GR_PASSWORD_MAX) return "the password is longer than 63 bytes";
    snprintf(password, sizeof password, "%s", where->password);
    if (*password) return NULL;
    if (!where->hosts) return "joining takes the host's password";
    return password_make_up(password) ? NULL : "the system gives no random numbers";
}

static const char *start(const gr_endpoint *where) {
    if (!(current = calloc(1, sizeof *current))) return "there is not enough memory";
    const char *cause = channel_open(&current->channel, where);
    if (cause || (cause = choose_password(where))) return cause;
    uint8_t key[PASSWORD_KEY_SIZE];
    if (!password_stretch(password, key)) return "there is not enough memory";
    cause = endpoint_open(current, where->hosts, key);
    mbedtls_platform_zeroize(key, sizeof key);
    return cause;
}

static void open_endpoint(const gr_endpoint *given, size_t size) {
    gr_endpoint where;
    gr_take_struct(&where, sizeof where, given, size, "the udp plugin");
    if (!where.address) where.address = "";
    if (!where.relay) where.relay = "";
    if (!where.password) where.password = "";
    close_endpoint();
    gr_pause_watchdog();
    const char *cause = start(&where);
    gr_resume_watchdog();
    if (cause) give_up(cause);
}

static void poll_endpoint(gr_transport_event *result, size_t size) {
    gr_transport_event event = {0};
    if (current) event = endpoint_poll(current);
    if (event.kind == GR_TRANSPORT_LISTENING) event.password = password;
    if (event.kind == GR_TRANSPORT_FAILED) give_up(event.text);
    if (failure_is_new) event = (gr_transport_event){.kind = GR_TRANSPORT_FAILED, .text = failure};
    failure_is_new = false;
    gr_copy_struct(result, size, &event, sizeof event);
}

static void send_packet(int peer, const void *bytes, size_t size) {
    if (!bytes || !size || size > GR_PACKET_MAX)
        gr_warn("a packet is not sent, since it must have from 1 to %d bytes", GR_PACKET_MAX);
    else if (current)
        endpoint_send(current, peer, bytes, size);
}

static void drop_peer(int peer) {
    if (current) endpoint_drop(current, peer);
}

static void fill_at_random(void *bytes, size_t size) {
    if (chance_fill(bytes, size)) return;
    // The caller would take whatever is there for a secret.
    gr_log("the system gives no random numbers");
    abort();
}

static void unload(void) {
    close_endpoint();
    chance_close();
}

GR_PLUGIN("gr.udp") {
    static const gr_transport_table table = {open_endpoint, poll_endpoint,  send_packet,
                                             drop_peer,     close_endpoint, fill_at_random};
    gr_provide(GR_UDP_SERVICE, GR_TRANSPORT_VERSION, &table, sizeof table);
    gr_on_unload(unload);
}
