#include "address.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t MAPPED[12] = {[10] = 0xff, [11] = 0xff};

static const char *parse_port(const char *text, uint32_t *port) {
    const size_t digits = strspn(text, "0123456789");
    if (!*text) return "it has no port; write ADDRESS:PORT";
    *port = digits <= 5 ? (uint32_t)strtoul(text, NULL, 10) : UINT32_MAX;
    return text[digits] || *port > UINT16_MAX ? "the port is not a number up to 65535" : NULL;
}

const char *address_parse(const char *text, address_text *parts) {
    *parts = (address_text){.bracketed = text[0] == '['};
    if (strlen(text) > ADDRESS_NAME_MAX) return "the address is too long";
    const char *name = text + parts->bracketed;
    const size_t length = strcspn(name, parts->bracketed ? "]" : ":");
    const char *rest = name + length;
    if (parts->bracketed && *rest++ != ']') return "it has no closing bracket";
    if (*rest != ':') return "it has no port; write ADDRESS:PORT";
    if (!parts->bracketed && strchr(rest + 1, ':'))
        return "an IPv6 address goes in brackets, before its port: [::1]:7777";
    if (!length) return "it has no address before the port; write ADDRESS:PORT";
    memcpy(parts->name, name, length);
    return parse_port(rest + 1, &parts->port);
}

bool address_equal(const address *a, const address *b) { return memcmp(a, b, sizeof *a) == 0; }

bool address_is_ipv4(const uint8_t ip[16]) { return memcmp(ip, MAPPED, sizeof MAPPED) == 0; }

void address_set_ipv4(uint8_t ip[16], const void *four_bytes) {
    memcpy(ip, MAPPED, sizeof MAPPED);
    memcpy(ip + sizeof MAPPED, four_bytes, 4);
}

bool address_is_any(const uint8_t ip[16]) {
    for (size_t i = address_is_ipv4(ip) ? sizeof MAPPED : 0; i < 16; i++)
        if (ip[i]) return false;
    return true;
}

uint64_t address_source(const address *a) {
    uint64_t source;
    memcpy(&source, a->ip + (address_is_ipv4(a->ip) ? 8 : 0), sizeof source);
    return source;
}
