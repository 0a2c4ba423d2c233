// Bytes that nobody can guess: Mbed TLS's generator, seeded by the system.
#ifndef UDP_WIRE_CHANCE_H
#define UDP_WIRE_CHANCE_H

#include <stdbool.h>
#include <stddef.h>

/// The first call seeds the generator. False if the system has no entropy to give.
bool chance_fill(void *bytes, size_t size);

/// Forgets the generator's state.
void chance_close(void);

#endif
