#include "../system.h"

#include <mswsock.h>
#include <stdio.h>
#include <string.h>

typedef struct control {
    _Alignas(WSACMSGHDR) char bytes[2 * (sizeof(WSACMSGHDR) + sizeof(IN6_PKTINFO) + 8)];
} control;

static LPFN_WSARECVMSG receive_message;

void system_start(void) {
    static bool started;
    WSADATA data;
    if (!started) started = WSAStartup(MAKEWORD(2, 2), &data) == 0;
}

bool system_open(udp_socket *s) {
    const SOCKET handle = WSASocketW(s->is_ipv6 ? AF_INET6 : AF_INET, SOCK_DGRAM, IPPROTO_UDP, NULL,
                                     0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (handle == INVALID_SOCKET) return false;
    s->handle = (intptr_t)handle;
    s->is_open = true;
    GUID name = WSAID_WSARECVMSG;
    DWORD size;
    u_long on = 1;
    if (ioctlsocket(handle, (long)FIONBIO, &on) ||
        WSAIoctl(handle, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, &receive_message,
                 sizeof receive_message, &size, NULL, NULL)) {
        const int error = WSAGetLastError();
        socket_close(s);
        WSASetLastError(error);
    }
    return s->is_open;
}

void system_prepare_listener(const udp_socket *s, bool on_every_address) {
    system_set_option(s, SOL_SOCKET, SO_EXCLUSIVEADDRUSE,
                      1); // or another program can take the port
    if (!on_every_address) return;
    system_set_option(s, IPPROTO_IP, IP_PKTINFO, 1); // also for the IPv4 of a socket of both
    if (s->is_ipv6) system_set_option(s, IPPROTO_IPV6, IPV6_PKTINFO, 1);
}

int system_error(void) { return WSAGetLastError(); }

const char *system_error_text(int code) {
    static char text[32];
    snprintf(text, sizeof text, "Winsock error %d", code);
    return text;
}

static void read_local(const WSAMSG *message, uint8_t local[16]) {
    const WSACMSGHDR *header = (const WSACMSGHDR *)(void *)message->Control.buf;
    if (message->Control.len < sizeof *header + sizeof(IN_PKTINFO)) return;
    if (header->cmsg_level == IPPROTO_IPV6 && header->cmsg_type == IPV6_PKTINFO)
        memcpy(local, header + 1, 16);
    if (header->cmsg_level == IPPROTO_IP && header->cmsg_type == IP_PKTINFO)
        address_set_ipv4(local, header + 1);
}

bool socket_receive(const udp_socket *s, datagram *got) {
    system_address from = {0};
    control extra = {0};
    WSAMSG message = {.name = &from.any,
                      .namelen = sizeof from,
                      .lpBuffers = &(WSABUF){sizeof got->bytes, (char *)got->bytes},
                      .dwBufferCount = 1,
                      .Control = {sizeof extra, extra.bytes}};
    DWORD size = 0;
    const bool failed = receive_message((SOCKET)s->handle, &message, &size, NULL, NULL) != 0;
    if (failed && WSAGetLastError() == WSAEWOULDBLOCK) return false;
    got->size = failed || size > DATAGRAM_MAX ? 0 : size;
    got->from = (route){.remote = system_address_read(&from)};
    if (got->size) read_local(&message, got->from.local);
    return true;
}

static bool send_from(const udp_socket *s, const uint8_t local[16], WSAMSG message) {
    const bool is_ipv4 = address_is_ipv4(local);
    const size_t size = is_ipv4 ? sizeof(IN_PKTINFO) : sizeof(IN6_PKTINFO);
    control extra = {0};
    _Static_assert(IP_PKTINFO == IPV6_PKTINFO, "one type serves both");
    const WSACMSGHDR header = {sizeof header + size, is_ipv4 ? IPPROTO_IP : IPPROTO_IPV6,
                               IP_PKTINFO};
    memcpy(extra.bytes, &header, sizeof header);
    memcpy(extra.bytes + sizeof header, is_ipv4 ? local + 12 : local, is_ipv4 ? 4 : 16);
    message.Control = (WSABUF){(ULONG)WSA_CMSG_SPACE(size), extra.bytes};
    DWORD sent;
    return WSASendMsg((SOCKET)s->handle, &message, 0, &sent, NULL, NULL) == 0;
}

void socket_send(const udp_socket *s, const route *to, const void *bytes, size_t size) {
    if (!to) {
        send((SOCKET)s->handle, bytes, (int)size, 0);
        return;
    }
    system_address native;
    const WSAMSG message = {.name = &native.any,
                            .namelen = system_address_write(s, &to->remote, &native),
                            .lpBuffers = &(WSABUF){(ULONG)size, (char *)bytes},
                            .dwBufferCount = 1};
    if (address_is_any(to->local) || !send_from(s, to->local, message))
        sendto((SOCKET)s->handle, bytes, (int)size, 0, message.name, message.namelen);
}

void socket_wait(const udp_socket *s, int milliseconds) {
    WSAPoll(&(WSAPOLLFD){.fd = (SOCKET)s->handle, .events = POLLRDNORM}, 1, milliseconds);
}

void socket_close(udp_socket *s) {
    if (s->is_open) closesocket((SOCKET)s->handle);
    s->is_open = false;
}

uint64_t socket_clock(void) { return GetTickCount64(); }
