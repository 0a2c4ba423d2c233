#include "relay_packet.h"

#include "spelling.h"

#include <string.h>

_Static_assert(sizeof(relay_message) == 46, "a message has no padding");

static const char MAGIC[2] = {'G', 'R'};

relay_message relay_message_new(relay_kind kind, const uint8_t key[RELAY_KEY_SIZE]) {
    relay_message message = {.kind = (uint8_t)kind, .version = RELAY_VERSION};
    memcpy(message.magic, MAGIC, sizeof MAGIC);
    memcpy(message.key, key, sizeof message.key);
    return message;
}

bool relay_message_read(relay_message *message, const uint8_t *bytes, size_t size) {
    if (size < sizeof *message) return false;
    memcpy(message, bytes, sizeof *message);
    return message->kind > RELAY_DATA && memcmp(message->magic, MAGIC, sizeof MAGIC) == 0 &&
           (message->version != RELAY_VERSION || size == sizeof *message);
}

bool relay_is_data(const uint8_t *bytes, size_t size) {
    return size > RELAY_HEADER_SIZE && bytes[0] == RELAY_DATA;
}

bool relay_code_is_valid(const char code[RELAY_CODE_SIZE]) {
    for (size_t i = 0; i < RELAY_CODE_SIZE; i++)
        if (!code[i] || !strchr(SPELLING_CAPITALS, code[i])) return false;
    return true;
}

bool relay_code_parse(const char *text, char code[RELAY_CODE_SIZE]) {
    size_t count = 0;
    for (; *text; text++) {
        if (*text == '-' || *text == ' ') continue;
        if (count == RELAY_CODE_SIZE) return false;
        code[count++] = (char)(*text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text);
    }
    return count == RELAY_CODE_SIZE && relay_code_is_valid(code);
}
