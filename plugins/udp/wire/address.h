// Addresses on the network, and their text. This folder is shared with `graft relay`, and so
// uses nothing of the kernel.
#ifndef UDP_WIRE_ADDRESS_H
#define UDP_WIRE_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

enum { ADDRESS_NAME_MAX = 255 };

/// It has no padding, so its bytes can be compared and hashed.
typedef struct address {
    uint8_t ip[16]; ///< IPv4 is mapped into IPv6, as ::ffff:1.2.3.4
    uint32_t scope; ///< the interface of a link-local address
    uint32_t port;
} address;

/// Where a datagram came from, and so how to answer it.
typedef struct route {
    address remote;
    uint8_t local[16]; ///< the address of this machine that it was sent to; all zero if unknown
} route;

/// ADDRESS:PORT, taken apart.
typedef struct address_text {
    char name[ADDRESS_NAME_MAX + 1]; ///< without brackets
    bool bracketed;
    uint32_t port;
} address_text;

/// Returns null, or what is wrong with the text.
const char *address_parse(const char *text, address_text *parts);

bool address_equal(const address *a, const address *b);

bool address_is_ipv4(const uint8_t ip[16]);
void address_set_ipv4(uint8_t ip[16], const void *four_bytes);

/// Whether it is 0.0.0.0 or ::, which stand for all of this machine's addresses.
bool address_is_any(const uint8_t ip[16]);

/// What one subscriber is likely to hold: an IPv4 address, or the first 64 bits of an IPv6 one.
uint64_t address_source(const address *a);

#endif
