#include "../system.h"

#include <poll.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct control {
    _Alignas(struct cmsghdr) char bytes[CMSG_SPACE(sizeof(struct in6_pktinfo))];
} control;

void system_start(void) {}

bool system_open(udp_socket *s) {
    const int type = SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC;
    s->handle = socket(s->is_ipv6 ? AF_INET6 : AF_INET, type, 0);
    return s->is_open = s->handle >= 0;
}

void system_prepare_listener(const udp_socket *s, bool on_every_address) {
    if (s->is_ipv6)
        system_set_option(s, IPPROTO_IPV6, IPV6_RECVPKTINFO, on_every_address);
    else
        system_set_option(s, IPPROTO_IP, IP_PKTINFO, on_every_address);
}

int system_error(void) { return errno; }

const char *system_error_text(int code) { return strerror(code); }

static void read_local(const struct cmsghdr *header, uint8_t local[16]) {
    if (header->cmsg_level == IPPROTO_IPV6 && header->cmsg_type == IPV6_PKTINFO)
        memcpy(local, CMSG_DATA(header) + offsetof(struct in6_pktinfo, ipi6_addr), 16);
    if (header->cmsg_level == IPPROTO_IP && header->cmsg_type == IP_PKTINFO)
        address_set_ipv4(local, CMSG_DATA(header) + offsetof(struct in_pktinfo, ipi_addr));
}

bool socket_receive(const udp_socket *s, datagram *got) {
    system_address from = {0};
    control extra;
    struct msghdr message = {.msg_name = &from,
                             .msg_namelen = sizeof from,
                             .msg_iov = &(struct iovec){got->bytes, sizeof got->bytes},
                             .msg_iovlen = 1,
                             .msg_control = &extra,
                             .msg_controllen = sizeof extra};
    const ssize_t size = recvmsg((int)s->handle, &message, 0);
    if (size < 0 && errno == EAGAIN) return false;
    got->size = size < 0 || size > DATAGRAM_MAX ? 0 : (size_t)size;
    got->from = (route){.remote = system_address_read(&from)};
    if (got->size && CMSG_FIRSTHDR(&message)) read_local(CMSG_FIRSTHDR(&message), got->from.local);
    return true;
}

static void write_local(const udp_socket *s, const uint8_t local[16], struct msghdr *message) {
    const size_t size = s->is_ipv6 ? sizeof(struct in6_pktinfo) : sizeof(struct in_pktinfo);
    struct cmsghdr *header = message->msg_control;
    header->cmsg_len = CMSG_LEN(size);
    header->cmsg_level = s->is_ipv6 ? IPPROTO_IPV6 : IPPROTO_IP;
    header->cmsg_type = s->is_ipv6 ? IPV6_PKTINFO : IP_PKTINFO;
    if (s->is_ipv6)
        memcpy(CMSG_DATA(header) + offsetof(struct in6_pktinfo, ipi6_addr), local, 16);
    else
        memcpy(CMSG_DATA(header) + offsetof(struct in_pktinfo, ipi_spec_dst), local + 12, 4);
    message->msg_controllen = CMSG_SPACE(size);
}

void socket_send(const udp_socket *s, const route *to, const void *bytes, size_t size) {
    system_address native;
    control extra = {0};
    struct msghdr message = {
        .msg_iov = &(struct iovec){(void *)bytes, size}, .msg_iovlen = 1, .msg_control = &extra};
    if (to) {
        message.msg_name = &native;
        message.msg_namelen = system_address_write(s, &to->remote, &native);
        if (!address_is_any(to->local)) write_local(s, to->local, &message);
    }
    // That error is about an earlier datagram, and has kept this one from going.
    if (sendmsg((int)s->handle, &message, 0) < 0 && errno == ECONNREFUSED)
        sendmsg((int)s->handle, &message, 0);
}

void socket_wait(const udp_socket *s, int milliseconds) {
    poll(&(struct pollfd){.fd = (int)s->handle, .events = POLLIN}, 1, milliseconds);
}

void socket_close(udp_socket *s) {
    if (s->is_open) close((int)s->handle);
    s->is_open = false;
}

uint64_t socket_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}
