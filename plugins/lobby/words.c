#include "words.h"

#include <graft/lobby.h>

// In bytes, since the lines decide a menu's layout, which must not depend on the font.
enum { LINE_MAX_BYTES = 48 };

void words_copy_line(char *to, size_t size, const char *text) {
    text += strspn(text, " ");
    size_t length = 0;
    while (length < size - 1 && (unsigned char)text[length] >= ' ') length++;
    while (length > 0 && (text[length] & 0xc0) == 0x80) length--;
    while (length > 0 && text[length - 1] == ' ') length--;
    memmove(to, text, length);
    memset(to + length, 0, size - length);
}

void words_copy_sentence(char *to, size_t size, const char *text) {
    words_copy_line(to, size, text);
    // An address, which may come first, stays as it was typed.
    const bool starts_with_word = strcspn(to, ".:") > strcspn(to, " ");
    if (starts_with_word && *to >= 'a' && *to <= 'z') *to -= 'a' - 'A';
    char *line = to, *space = NULL;
    for (char *at = to; *at; at++) {
        if (*at == ' ') space = at;
        if (at - line < LINE_MAX_BYTES || !space) continue;
        *space = '\n';
        line = space + 1;
        space = NULL;
    }
}

// Another machine may send any text as its name.
const char *words_name_of(int player, const char *otherwise) {
    static char names[GR_PLAYER_COUNT][GR_LOBBY_NAME_MAX + 1];
    if (player < 1 || player > gr_match_seats()) return otherwise;
    char *name = names[player - 1];
    words_copy_line(name, sizeof *names, gr_player_setting(player, NAME_SETTING, ""));
    return *name ? name : otherwise;
}

const char *words_find_port(const char *address) {
    const char *colon = strrchr(address, ':');
    return colon && !strchr(colon, ']') ? colon : NULL;
}
