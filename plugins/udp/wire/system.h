// What socket.c needs from a system, whose folder also has the rest of socket.h. Include it first.
#ifndef UDP_WIRE_SYSTEM_H
#define UDP_WIRE_SYSTEM_H

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
typedef SOCKET system_handle;
#define SYSTEM_ERROR(name) WSA##name
#else
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
typedef int system_handle;
#define SYSTEM_ERROR(name) name
#endif

#include "socket.h"

typedef union system_address {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} system_address;

/// Comes before any other call to the system's network.
void system_start(void);

/// Opens a socket of the family that `s` names.
bool system_open(udp_socket *s);

/// Prepares a socket to listen. One on every address is to tell where each datagram was sent.
void system_prepare_listener(const udp_socket *s, bool on_every_address);

/// The code of the latest failure, and the system's words for a code.
int system_error(void);
const char *system_error_text(int code);

// These are socket.c's.
void system_set_option(const udp_socket *s, int level, int option, int value);
address system_address_read(const system_address *from);
socklen_t system_address_write(const udp_socket *s, const address *from, system_address *to);

#endif
