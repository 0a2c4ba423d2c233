#include "cli/web/wasm.h"

#include <stdint.h>
#include <string.h>

enum { HEADER_BYTES = 8, SECTION_CUSTOM = 0, SECTION_DATA = 11 };

/// As offsets into its module.
typedef struct section {
    size_t start, contents, end;
} section;

// Reads a size in LEB128, and checks that so many bytes follow it before `end`.
static bool read_size(const byte_array *module, size_t *at, size_t end, size_t *size) {
    uint64_t number = 0;
    for (int shift = 0; shift < 32 && *at < end; shift += 7) {
        const unsigned char byte = module->at[(*at)++];
        number |= (uint64_t)(byte & 0x7f) << shift;
        *size = (size_t)number;
        if (byte < 0x80) return number <= end - *at;
    }
    return false;
}

// Start with .end = HEADER_BYTES. After the last section of a whole module, `end` is its size.
static bool next_section(const byte_array *module, section *s) {
    size_t at = s->end + 1, size;
    if (!read_size(module, &at, module->count, &size)) return false;
    *s = (section){s->end, at, at + size};
    return true;
}

static bool has_header(const byte_array *module) {
    return module->count >= HEADER_BYTES && memcmp(module->at, "\0asm", 4) == 0;
}

bool wasm_data(const byte_array *module, byte_array *data) {
    if (!has_header(module)) return false;
    section s = {.end = HEADER_BYTES};
    while (next_section(module, &s))
        if (module->at[s.start] == SECTION_DATA)
            bytes_append(data, module->at + s.contents, s.end - s.contents);
    return s.end == module->count;
}

static bool is_for_debugger(const byte_array *module, section s) {
    static const char prefix[] = ".debug_";
    size_t length;
    return module->at[s.start] == SECTION_CUSTOM &&
           read_size(module, &s.contents, s.end, &length) && length >= strlen(prefix) &&
           memcmp(module->at + s.contents, prefix, strlen(prefix)) == 0;
}

bool wasm_strip(const byte_array *module, byte_array *stripped) {
    if (!has_header(module)) return false;
    bytes_append(stripped, module->at, HEADER_BYTES);
    section s = {.end = HEADER_BYTES};
    while (next_section(module, &s))
        if (!is_for_debugger(module, s))
            bytes_append(stripped, module->at + s.start, s.end - s.start);
    return s.end == module->count;
}
