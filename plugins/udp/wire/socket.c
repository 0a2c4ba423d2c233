#include "system.h"

#include <stdio.h>
#include <string.h>

enum { BUFFER_SIZE = 1 << 20 }; // Linux gives less, which still holds some 180 full packets.

void system_set_option(const udp_socket *s, int level, int option, int value) {
    setsockopt((system_handle)s->handle, level, option, (const char *)&value, sizeof value);
}

address system_address_read(const system_address *from) {
    address a = {0};
    if (from->any.sa_family == AF_INET) {
        address_set_ipv4(a.ip, &from->ipv4.sin_addr);
        a.port = ntohs(from->ipv4.sin_port);
    } else {
        memcpy(a.ip, &from->ipv6.sin6_addr, sizeof a.ip);
        a.scope = from->ipv6.sin6_scope_id;
        a.port = ntohs(from->ipv6.sin6_port);
    }
    return a;
}

socklen_t system_address_write(const udp_socket *s, const address *from, system_address *to) {
    memset(to, 0, sizeof *to);
    if (!s->is_ipv6) {
        to->ipv4.sin_family = AF_INET;
        to->ipv4.sin_port = htons((uint16_t)from->port);
        memcpy(&to->ipv4.sin_addr, from->ip + 12, 4);
        return sizeof to->ipv4;
    }
    to->ipv6.sin6_family = AF_INET6;
    to->ipv6.sin6_port = htons((uint16_t)from->port);
    to->ipv6.sin6_scope_id = from->scope;
    memcpy(&to->ipv6.sin6_addr, from->ip, sizeof from->ip);
    return sizeof to->ipv6;
}

// Half of the list is kept for each family, since a machine may reach only one of them.
static void add_address(address_list *list, const struct addrinfo *info, uint32_t port) {
    system_address native = {0};
    if (info->ai_addrlen > sizeof native) return;
    memcpy(&native, info->ai_addr, info->ai_addrlen);
    address a = system_address_read(&native);
    a.port = port;
    int alike = 0;
    for (int i = 0; i < list->count; i++) {
        if (address_equal(&list->at[i], &a)) return;
        alike += address_is_ipv4(list->at[i].ip) == address_is_ipv4(a.ip);
    }
    if (alike < SOCKET_ADDRESSES_MAX / 2) list->at[list->count++] = a;
}

static const char *resolve(const address_text *parts, address_list *found) {
    system_start();
    if (strcmp(parts->name, "localhost") == 0 &&
        !parts->bracketed) { // Some machines list only one.
        const address ipv6 = {.ip[15] = 1, .port = parts->port};
        *found = (address_list){{ipv6, ipv6}, 2};
        address_set_ipv4(found->at[0].ip, (const uint8_t[]){127, 0, 0, 1});
        return NULL;
    }
    // The resolver would take 10.1.1 for 10.1.0.1, and ask a name server about 10.1.1.256.
    struct in_addr ipv4;
    const bool is_number = !parts->name[strspn(parts->name, "0123456789.")];
    if (is_number && inet_pton(AF_INET, parts->name, &ipv4) != 1) return "it is no IPv4 address";
    const struct addrinfo hints = {.ai_flags = parts->bracketed ? AI_NUMERICHOST : 0,
                                   .ai_family = parts->bracketed ? AF_INET6 : AF_UNSPEC,
                                   .ai_socktype = SOCK_DGRAM};
    struct addrinfo *all = NULL;
    const int error = getaddrinfo(parts->name, NULL, &hints, &all);
    found->count = 0;
    if (!error) {
        for (const struct addrinfo *i = all; i; i = i->ai_next) add_address(found, i, parts->port);
        freeaddrinfo(all);
    }
    if (found->count) return NULL;
    if (parts->bracketed) return "it is no IPv6 address";
    return error == EAI_AGAIN ? "unknown name, since no name server answers" : "unknown name";
}

const char *socket_look_up(const char *text, address_list *found) {
    address_text parts;
    const char *cause = address_parse(text, &parts);
    if (cause) return cause;
    if (!parts.port) return "port 0 is only for listening";
    if ((cause = resolve(&parts, found))) return cause;
    // Linux takes 0.0.0.0 and :: for this machine, and Windows for a mistake.
    for (address *a = found->at; a < found->at + found->count; a++) {
        if (!address_is_any(a->ip)) continue;
        if (address_is_ipv4(a->ip)) a->ip[12] = 127;
        a->ip[15] = 1;
    }
    return NULL;
}

static bool open_for(udp_socket *s, const address *a) {
    *s = (udp_socket){.is_ipv6 = !address_is_ipv4(a->ip)};
    if (!system_open(s)) return false;
    system_set_option(s, SOL_SOCKET, SO_RCVBUF, BUFFER_SIZE);
    system_set_option(s, SOL_SOCKET, SO_SNDBUF, BUFFER_SIZE);
    return true;
}

static address own_address(const udp_socket *s) {
    system_address native = {0};
    socklen_t size = sizeof native;
    getsockname((system_handle)s->handle, &native.any, &size);
    return system_address_read(&native);
}

// Returns 0, or the system's error.
static int bind_to(udp_socket *s, const address *a) {
    if (!open_for(s, a)) return system_error();
    if (s->is_ipv6) system_set_option(s, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    system_prepare_listener(s, address_is_any(a->ip));
    system_address native;
    const socklen_t size = system_address_write(s, a, &native);
    if (bind((system_handle)s->handle, &native.any, size) == 0) return 0;
    const int error = system_error();
    socket_close(s);
    return error;
}

static const char *explain(int error) {
    switch (error) {
    case SYSTEM_ERROR(EADDRINUSE): return "the port is in use";
    case SYSTEM_ERROR(EACCES): return "the port is in use or reserved; choose another above 1023";
    case SYSTEM_ERROR(EADDRNOTAVAIL): return "it is no address of this machine; 0.0.0.0 is all";
    case SYSTEM_ERROR(EAFNOSUPPORT): return "this machine has no IPv6";
    default: return system_error_text(error);
    }
}

const char *socket_listen(udp_socket *s, const char *text, char name[SOCKET_NAME_SIZE]) {
    address_text parts;
    address_list found;
    const char *cause = address_parse(text, &parts);
    if (cause || (cause = resolve(&parts, &found))) return cause;
    int error = 0;
    for (int i = 0; i < found.count; i++) {
        error = bind_to(s, &found.at[i]);
        if (error != SYSTEM_ERROR(EADDRNOTAVAIL) && error != SYSTEM_ERROR(EAFNOSUPPORT)) break;
    }
    if (error) return explain(error);
    snprintf(name, SOCKET_NAME_SIZE, "%.*s:%u", (int)(strrchr(text, ':') - text), text,
             (unsigned)own_address(s).port);
    return NULL;
}

bool socket_connect(udp_socket *s, const address *to) {
    if (!open_for(s, to)) return false;
    system_address native;
    const socklen_t size = system_address_write(s, to, &native);
    // By chance it may be given the very port that a host on this machine is about to take.
    if (connect((system_handle)s->handle, &native.any, size) || own_address(s).port == to->port)
        socket_close(s);
    return s->is_open;
}
