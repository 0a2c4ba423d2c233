// Numbers as text that is easy to read aloud and to type: a room's code, or a password.
#ifndef UDP_WIRE_SPELLING_H
#define UDP_WIRE_SPELLING_H

#include <stddef.h>
#include <stdint.h>

/// It lacks 0, 1, I, L and O, which are taken for one another.
#define SPELLING_CAPITALS "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

/// Writes `count` characters, of just under five bits each, and no terminator.
static inline void spell(uint64_t number, char *text, size_t count) {
    const size_t base = sizeof SPELLING_CAPITALS - 1;
    for (size_t i = 0; i < count; i++, number /= base) text[i] = SPELLING_CAPITALS[number % base];
}

#endif
