// Documents: the text of a JSON or CSV file, and places in it.
#ifndef KERNEL_DATA_DOCUMENT_H
#define KERNEL_DATA_DOCUMENT_H

#include "core/base/log.h"
#include "core/base/memory.h"

#include <jansson.h>

enum { DOCUMENT_BYTES_MAX = 16 << 20 };

/// All zero is none.
typedef struct document {
    char *label;     ///< as messages name it: "assets/items.csv"
    byte_array text; ///< with a terminator that is not counted
    json_t *root;    ///< of JSON that is sound
    bool is_missing;
    char *error; ///< why it cannot be read at all, with its label; or null
} document;

/// A value in a document, by the way to it.
typedef struct spot {
    const struct spot *outer; ///< null in the top value
    const char *key;          ///< null for an item of an array
    size_t index;             ///< among the members or the items
} spot;

/// Reads `name` below the assets/ of a game's folder. Its ending tells CSV and TSV from JSON.
document document_read(const char *folder, const char *name);
document document_copy(const document *from);
bool document_equal(const document *a, const document *b);
void document_free(document *doc);

/// "assets/a.json:3:9: fields.bag[2]", for free(). A null spot is the whole.
char *document_place(const document *doc, const spot *at);

/// Parses `size` bytes that a terminator follows. A failure starts with the label and the place.
json_t *document_parse_json(const char *label, const char *text, size_t size, problem *why);

#endif
