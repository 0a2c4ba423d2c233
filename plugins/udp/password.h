// Passwords, and the keys that come of them.
#ifndef UDP_PASSWORD_H
#define UDP_PASSWORD_H

#include <stdbool.h>
#include <stdint.h>

enum { PASSWORD_KEY_SIZE = 32, PASSWORD_MADE_UP_SIZE = 15 };

/// Writes one like k7mq-x2vd-9hpt, of 59 bits. False without entropy.
bool password_make_up(char text[PASSWORD_MADE_UP_SIZE]);

/// It is slow on purpose, so that guessing is too. False without memory.
bool password_stretch(const char *text, uint8_t key[PASSWORD_KEY_SIZE]);

#endif
