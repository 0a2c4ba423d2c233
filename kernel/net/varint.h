// Whole numbers in as few bytes as they need: seven bits a byte, lowest first.
#ifndef KERNEL_NET_VARINT_H
#define KERNEL_NET_VARINT_H

#include "core/state/wire.h"

static inline void varint_put(byte_array *out, uint64_t number) {
    for (; number > 0x7f; number >>= 7) wire_put(out, uint8_t, number | 0x80);
    wire_put(out, uint8_t, number);
}

static inline uint64_t varint_get(wire *in) {
    uint64_t number = 0;
    for (int shift = 0; wire_check(in, shift < 64, "a number is too long"); shift += 7) {
        const uint8_t byte = wire_u8(in);
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return number;
    }
    return 0;
}

#endif
