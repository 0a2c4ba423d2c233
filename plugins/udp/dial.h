// Sending to a name that may have several addresses: to all of them, until one answers.
#ifndef UDP_DIAL_H
#define UDP_DIAL_H

#include "wire/socket.h"

/// Fill in `addresses`, and leave the rest zero.
typedef struct dial {
    address_list addresses;
    udp_socket sockets[SOCKET_ADDRESSES_MAX];
    const udp_socket *answered;
} dial;

/// Opens the sockets that it needs.
void dial_send(dial *d, const void *bytes, size_t size);

/// As socket_receive.
bool dial_receive(dial *d, datagram *got);

/// Tries all the addresses again.
void dial_again(dial *d);

/// Closes the sockets. The next send opens new ones.
void dial_hang_up(dial *d);

#endif
