#include "dial.h"

void dial_send(dial *d, const void *bytes, size_t size) {
    for (int i = 0; i < d->addresses.count; i++) {
        udp_socket *s = &d->sockets[i];
        if (d->answered && d->answered != s) continue;
        if (s->is_open || socket_connect(s, &d->addresses.at[i])) socket_send(s, NULL, bytes, size);
    }
}

bool dial_receive(dial *d, datagram *got) {
    if (d->answered) return socket_receive(d->answered, got);
    for (const udp_socket *s = d->sockets; s < d->sockets + d->addresses.count; s++) {
        if (!s->is_open || !socket_receive(s, got)) continue;
        if (got->size) d->answered = s;
        return true;
    }
    return false;
}

void dial_again(dial *d) { d->answered = NULL; }

void dial_hang_up(dial *d) {
    for (int i = 0; i < d->addresses.count; i++) socket_close(&d->sockets[i]);
    dial_again(d);
}
