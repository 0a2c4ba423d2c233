// The texts that the lobby gets from players and from the kernel, made fit to use.
#ifndef LOBBY_WORDS_H
#define LOBBY_WORDS_H

#include <stddef.h>

#define NAME_SETTING "gr.lobby.name"

/// Copies the whole characters that fit, up to the first control character, without the spaces at
/// either end.
void words_copy_line(char *to, size_t size, const char *text);

/// As words_copy_line, with a capital first letter, and broken into lines for a menu's label.
void words_copy_sentence(char *to, size_t size, const char *text);

/// As gr_lobby_name.
const char *words_name_of(int player, const char *otherwise);

/// The colon before an address's port, or null if it has none.
const char *words_find_port(const char *address);

#endif
