#include "sheet_json.h"

#include "../common/shelf.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static const char NAME_KEY[] = "{\"filename\":";

// Copies the text at `*from`, with its quotes, and moves past it. Aseprite escapes nothing in user
// data but quotes and backslashes.
static char *copy_text(char *to, const char **from) {
    const char *at = *from;
    for (*to++ = *at++; *at && *at != '"'; at++) {
        if (*at == '\\' && at[1]) *to++ = *at++;
        *to++ = (char)((unsigned char)*at < ' ' ? ' ' : *at);
    }
    if (*at) *to++ = *at++;
    *from = at;
    return to;
}

// Writes a hash of frames as an array, in which names may repeat. Each '{' may grow by NAME_KEY.
static size_t make_standard(char *start, const char *at) {
    char *to = start;
    bool after_frames = false, in_hash = false;
    for (int depth = 0; *at;) {
        if (*at == '"' && in_hash && depth == 2) {
            to = copy_text((char *)memcpy(to, NAME_KEY, sizeof NAME_KEY) + strlen(NAME_KEY), &at);
            at += strspn(at, ": \t\r\n");
            if (*at != '{') break;
            at++;
            depth++;
            *to++ = ',';
        } else if (*at == '"') {
            after_frames = depth == 1 && strncmp(at, "\"frames\"", strlen("\"frames\"")) == 0;
            to = copy_text(to, &at);
        } else {
            char c = *at++;
            depth += (c == '{' || c == '[') - (c == '}' || c == ']');
            bool opens = c == '{' && depth == 2 && after_frames, closes = in_hash && depth == 1;
            in_hash = opens || (in_hash && !closes);
            *to++ = (char)(opens ? '[' : closes ? ']' : c);
        }
    }
    return (size_t)(to - start);
}

static json_t *parse_leniently(asset_bytes bytes) {
    size_t room = bytes.size + 2 * sizeof NAME_KEY;
    for (size_t i = 0; i < bytes.size; i++) room += bytes.at[i] == '{' ? sizeof NAME_KEY : 0;
    char *text = shelf_alloc(room, 1);
    const char *top = bytes.at + (strncmp(bytes.at, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    json_t *root = json_loadb(text, make_standard(text, top), 0, NULL);
    free(text);
    if (json_is_object(root)) return root;
    json_decref(root);
    return NULL;
}

// A mistake is told by the strict reading, whose lines and columns are those of the file.
json_t *sheet_json_read(const asset *file, flaw *why) {
    asset_bytes bytes;
    if (!asset_read(file, &bytes, why)) return NULL;
    asset_check_shipping(file);
    json_t *root = parse_leniently(bytes);
    if (!root) root = asset_parse_json(bytes, why);
    free(bytes.at);
    return root;
}
