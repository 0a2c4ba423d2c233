// What the name of a frame says. Aseprite's are "title (layer) #tag 3.aseprite" unless the artist
// has given a format, which may have the same parts in any order.
#ifndef SPRITE_LABEL_H
#define SPRITE_LABEL_H

#include <stdbool.h>
#include <stddef.h>

/// A part of a text, which may be empty.
typedef struct span {
    const char *at;
    size_t length;
} span;

typedef struct label {
    span title;      ///< all before the parts below
    span layer, tag; ///< if they are marked as Aseprite marks them
    span digits;     ///< at the end, or else at the start
    int number;      ///< of those digits; -1 if there are none, or they are too many
    bool usual;      ///< the number is as Aseprite writes it by default, from 0
} label;

label label_read(const char *name);

span span_of(const char *text);
bool span_is(span part, span other);

/// Where `word` first stands in `text` with no letter on either side. Empty if nowhere.
span span_find_word(span text, span word);

#endif
