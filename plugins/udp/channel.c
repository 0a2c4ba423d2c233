#include "channel.h"

#include <stdio.h>

static const char *open_relayed(channel *c, const gr_endpoint *where) {
    char code[RELAY_CODE_SIZE];
    snprintf(c->name, sizeof c->name, "%.*s", GR_ADDRESS_MAX, where->relay);
    const char *cause = socket_look_up(where->relay, &c->dial.addresses);
    if (cause) return cause;
    if (!where->hosts) {
        snprintf(c->name, sizeof c->name, "%.*s at %.*s", GR_ADDRESS_MAX, where->address,
                 GR_ADDRESS_MAX, where->relay);
        if (!relay_code_parse(where->address, code))
            return "no room has this code; one looks like ABCDE-23456";
    }
    c->is_relayed = room_enter(&c->room, &c->dial, where->hosts ? NULL : code);
    return c->is_relayed ? NULL : "the system gives no random numbers";
}

const char *channel_open(channel *c, const gr_endpoint *where) {
    if (*where->relay) return open_relayed(c, where);
    snprintf(c->name, sizeof c->name, "%.*s", GR_ADDRESS_MAX, where->address);
    return where->hosts ? socket_listen(&c->port, where->address, c->invitation)
                        : socket_look_up(where->address, &c->dial.addresses);
}

bool channel_is_ready(const channel *c) { return !c->is_relayed || c->room.admitted; }

const char *channel_refusal(const channel *c) { return c->room.refusal; }

void channel_tick(channel *c) {
    if (c->is_relayed) room_tick(&c->room);
}

bool channel_receive(channel *c, datagram *got) {
    if (c->port.is_open) return socket_receive(&c->port, got);
    if (!dial_receive(&c->dial, got)) return false;
    if (c->is_relayed) room_unwrap(&c->room, got);
    const char *code = c->room.request.code;
    if (c->room.admitted && !*c->invitation)
        snprintf(c->invitation, sizeof c->invitation, "%.5s-%.5s", code, code + 5);
    return true;
}

void channel_send(channel *c, const route *to, const void *bytes, size_t size) {
    if (c->port.is_open)
        socket_send(&c->port, to, bytes, size);
    else if (c->is_relayed)
        room_send(&c->room, &to->remote, bytes, size);
    else
        dial_send(&c->dial, bytes, size);
}

void channel_retry(channel *c) {
    if (!c->is_relayed) dial_again(&c->dial);
}

void channel_close(channel *c) {
    if (c->is_relayed) room_leave(&c->room);
    dial_hang_up(&c->dial);
    socket_close(&c->port);
}
