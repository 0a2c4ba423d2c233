// What a relay and its players send each other. docs/network.md has the format.
#ifndef UDP_WIRE_RELAY_PACKET_H
#define UDP_WIRE_RELAY_PACKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    RELAY_VERSION = 1,
    RELAY_KEY_SIZE = 16,
    RELAY_COOKIE_SIZE = 16,
    RELAY_CODE_SIZE = 10,
    RELAY_TAG_SIZE = 4,                    ///< the start of a joiner's key, which names its link
    RELAY_HEADER_SIZE = 1 + RELAY_TAG_SIZE ///< RELAY_DATA and the tag, before what is forwarded
};

/// A packet's first byte.
typedef enum relay_kind {
    RELAY_DATA = 0x80,
    // Requests. The first two are repeated for as long as the player stays.
    RELAY_HOST,
    RELAY_JOIN,
    RELAY_LEAVE,
    // Answers.
    RELAY_COOKIE = 0x90,
    RELAY_ADMITTED,
    RELAY_NO_ROOM,
    RELAY_ROOM_FULL,
    RELAY_FULL,
    RELAY_TOO_MANY_ROOMS,
    RELAY_OTHER_VERSION
} relay_kind;

/// Any packet but RELAY_DATA, as it is sent. An answer is thus never larger than its request. A
/// later version may be longer, and keeps the members up to `key`.
typedef struct relay_message {
    uint8_t kind;
    char magic[2];
    uint8_t version;
    uint8_t key[RELAY_KEY_SIZE]; ///< the player's own, made up at random. An answer repeats it
    uint8_t cookie[RELAY_COOKIE_SIZE];
    char code[RELAY_CODE_SIZE];
} relay_message;

/// A message of this version, with no cookie or code.
relay_message relay_message_new(relay_kind kind, const uint8_t key[RELAY_KEY_SIZE]);

/// False if the bytes are no message of any version.
bool relay_message_read(relay_message *message, const uint8_t *bytes, size_t size);

/// Whether it is RELAY_DATA, with something to forward.
bool relay_is_data(const uint8_t *bytes, size_t size);

bool relay_code_is_valid(const char code[RELAY_CODE_SIZE]);

/// Reads a code as it was typed: in either case, and with any hyphens and spaces.
bool relay_code_parse(const char *text, char code[RELAY_CODE_SIZE]);

#endif
